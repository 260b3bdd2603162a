/** The page: one board, and around it views of that board's state. */
import { html, nothing, render } from 'lit';
import { adopt, keepingFocus } from '../board/dom.ts';
import { type Feature, type Late, type Scene, sceneOf } from '../board/scene.ts';
import { controlStyles, knightStyles, palette } from '../board/theme.ts';
import { storeOf } from '../element/knight-puzzle.ts';
import { type CLASSICS, classicLink, gallery } from '../features/classics/classics.ts';
import { LANGUAGES } from '../i18n/element-words.ts';
import { chooseLanguage } from '../i18n/language.ts';
import { modeOf } from '../state/state.ts';
import { censusPanel } from './census-panel.ts';
import { headerView } from './header.ts';
import { addressNotice, followHistory } from './history.ts';
import { newPuzzleView } from './new-puzzle.ts';
import { embedPanel, featureView, optionsPanel, shareView } from './panels.ts';
import { positionForm } from './position-form.ts';
import { systemDarkness, wantedLanguages } from './preferences.ts';
import { pageWords } from './words.ts';
import '../element/index.ts';

const board = document.createElement('knight-puzzle');
const store = storeOf(board);

/** The screens that cover the board, by their name in a link. */
const SCREENS: Record<string, Feature | Late> = {
  classics: gallery,
  judge: () => import('../features/judge/judge.ts'),
};

function graphNotes(scene: Scene) {
  const words = pageWords(scene.language);
  const link = (key: keyof typeof CLASSICS) => classicLink(scene, key, { view: 'graph' });
  return {
    above: html`<div><h2>${words.graphTitle}</h2><p class="muted">${words.graphLead}</p></div>`,
    below: html`<p class="muted">${words.graphInvitation} ${link('guarini')} · ${link('eleventhHour')}</p>`,
  };
}

const workbench = (scene: Scene) => ({
  above: positionForm(scene),
  below: html`<div class="sheet">${newPuzzleView(scene, board)}${shareView(scene)}</div>
    <div class="sheet">${censusPanel(scene)}${optionsPanel(scene)}${embedPanel(scene)}</div>`,
});

function pageView(scene: Scene) {
  const { state, language } = scene;
  const words = pageWords(language);
  const { unknown } = addressNotice.of(state);
  const screen = SCREENS[state.view ?? ''];
  const { above, below } = (modeOf(state) === 'graph' ? graphNotes : workbench)(scene);
  const tutorial = html`<p><a href="tutorial/index.html#lang=${language}">${words.tutorial}</a></p>`;
  // The single file has its script inside it, and no tutorial beside it.
  const inSite = document.querySelector('script[src]') !== null;

  return html`${headerView(scene)}
    <main>
      ${unknown ? html`<p class="notice" role="alert">${words.unknownPart(unknown)}</p>` : nothing}
      ${screen ? featureView(scene, screen) : nothing}
      <div class="stack" ?hidden=${Boolean(screen)}>${above}${board}${below}</div>
    </main>
    <footer class="muted">${inSite ? tutorial : nothing}${words.footer}</footer>`;
}

let drawing = false;

/** Draws the page again, once for any number of changes. */
async function draw(): Promise<void> {
  if (drawing) return;
  drawing = true;
  await undefined;
  drawing = false;
  const language = chooseLanguage(LANGUAGES, wantedLanguages(store.state.settings.lang));
  const title = pageWords(language).title;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (document.title !== title) document.title = title;
  keepingFocus(document, () => render(pageView(sceneOf(store, language)), document.body));
}

adopt(document, [palette, controlStyles, knightStyles]);
board.editable = true;
// Reading a property has the element take in its attributes, which from now on follow the state.
void board.state;
store.subscribe(draw);
systemDarkness.addEventListener('change', draw);
followHistory(store);
store.eager = true;
store.dispatch();
