import { html } from 'lit';
import { defaultGoal } from '../game/draft.ts';
import { FORWARD, icon } from '../views/icons.ts';
import { type Address, formatAddress } from './address.ts';
import { CLASSICS } from './classics.ts';
import type { Page } from './page.ts';

function classicView(page: Page, key: keyof typeof CLASSICS) {
  const { words, language } = page;
  const [name, story] = words.classics[key];
  const puzzle = CLASSICS[key];
  const goal = 'goal' in puzzle ? puzzle.goal : defaultGoal(puzzle.position);
  const link = (label: string, place: Address) =>
    html`<a href=${formatAddress({ ...puzzle, ...place, lang: page.address.lang })} aria-label="${label}: ${name}"
      @click=${() => scrollTo(0, 0)}>${label}</a>`;
  return html`<li class="sheet">
    <div class="pair">
      <knight-board bare .position=${puzzle.position} .label=${words.fields.position} .language=${language}></knight-board>
      ${icon(FORWARD)}
      <knight-board bare .position=${goal} .label=${words.fields.goal} .language=${language}></knight-board>
    </div>
    <div class="story">
      <h3>${name}</h3>
      <p class="muted">${story}</p>
      <p class="links">
        ${link(words.tabs.solve, {})}${link(words.tabs.play, { mode: 'play' })}${link(words.tabs.graph, { view: 'graph' })}
      </p>
    </div>
  </li>`;
}

export const galleryView = (page: Page) =>
  html`<div class="stack">
    <div><h2>${page.words.galleryTitle}</h2><p class="muted">${page.words.galleryLead}</p></div>
    <ul class="gallery">${(Object.keys(CLASSICS) as (keyof typeof CLASSICS)[]).map((key) => classicView(page, key))}</ul>
  </div>`;
