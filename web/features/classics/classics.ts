/** The gallery of classic puzzles. */

import translations from 'translations:classics';
import { html } from 'lit';
import { FORWARD, icon } from '../../board/icons.ts';
import type { Feature, Scene } from '../../board/scene.ts';
import { section } from '../../i18n/language.ts';
import type english from '../../i18n/languages/en/classics.ts';
import { formatLink, type Link } from '../../state/link.ts';
import { swapColours } from '../../state/position.ts';

const classicWords = section<typeof english>(translations);

/** Knight puzzles on other boards. Where there is no `goal`, the colours are to be swapped. */
export const CLASSICS = {
  guarini: { position: '1*1/***/0*0' },
  cousin: { position: '1*1/***/0*0', goal: '1*0/***/0*1' },
  eleventhHour: { position: '1xxx/***0/10*x/**xx' },
  seventhGuest: { position: '00000/10000/11*00/11110/11111' },
  crowded: { position: '111/***/000' },
  sixKnights: { position: '111/***/***/000' },
  threeByFive: { position: '1***0/1***0/1***0' },
  fourByFour: { position: '1111/****/****/0000' },
  sixBySix: { position: '111111/******/******/******/******/000000' },
  chessboard: {
    position: '11111111/********/********/********/********/********/********/00000000',
  },
};

type Key = keyof typeof CLASSICS;

const hrefOf = ({ state }: Scene, key: Key, place: Link) =>
  formatLink({ ...CLASSICS[key], ...place, lang: state.settings.lang });

/** A link to a classic, by its name. */
export const classicLink = (scene: Scene, key: Key, place: Link) =>
  html`<a href=${hrefOf(scene, key, place)}>${classicWords(scene.language).classics[key][0]}</a>`;

function classicView(scene: Scene, key: Key) {
  const { language } = scene;
  const words = classicWords(language);
  const [name, story] = words.classics[key];
  const puzzle = CLASSICS[key];
  const goal = 'goal' in puzzle ? puzzle.goal : swapColours(puzzle.position);
  const link = (label: string, place: Link) =>
    html`<a href=${hrefOf(scene, key, place)} aria-label="${label}: ${name}">${label}</a>`;
  return html`<li class="sheet">
    <div class="pair">
      <knight-board bare .position=${puzzle.position} .label=${words.position} .language=${language}></knight-board>
      ${icon(FORWARD)}
      <knight-board bare .position=${goal} .label=${scene.words.goal} .language=${language}></knight-board>
    </div>
    <div class="story">
      <h3>${name}</h3>
      <p class="muted">${story}</p>
      <p class="links">
        ${link(words.links.solve, {})}${link(words.links.play, { mode: 'play' })}${link(words.links.graph, { view: 'graph' })}
      </p>
    </div>
  </li>`;
}

export const gallery: Feature = {
  view(scene) {
    const words = classicWords(scene.language);
    return html`<div class="stack">
      <div><h2>${words.galleryTitle}</h2><p class="muted">${words.galleryLead}</p></div>
      <ul class="gallery">${(Object.keys(CLASSICS) as Key[]).map((key) => classicView(scene, key))}</ul>
    </div>`;
  },
};
