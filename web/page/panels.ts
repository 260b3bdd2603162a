/** What lies under the board: the share buttons, and panels that wait until they are opened. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueIn } from '../board/dom.ts';
import { copyButton } from '../board/export.ts';
import { type Feature, type Late, Loader, type Scene } from '../board/scene.ts';
import { configure } from '../state/actions.ts';
import { boardStateOf } from '../state/events.ts';
import { formatLink, linkOf } from '../state/link.ts';
import { type Name, settingFrom } from '../state/settings.ts';
import { exportedMovesOf, lineOf, puzzleOf, screenOf, showsOf, slice } from '../state/state.ts';
import { askForGoal } from './position-form.ts';
import { pageWords } from './words.ts';

export const opened = slice<Record<string, boolean>>('panels', 'reader', {});

export function panel(
  { state, dispatch }: Scene,
  name: string,
  title: string,
  content: () => unknown,
) {
  const open = Boolean(opened.of(state)[name]);
  const toggle = ({ target }: Event) =>
    dispatch(opened.set({ [name]: (target as HTMLDetailsElement).open }));
  return html`<details ?open=${open} @toggle=${toggle}>
    <summary>${title}</summary>${open ? html`<div class="stack">${content()}</div>` : nothing}
  </details>`;
}

/** A feature as a part of the page. A late one is fetched first. */
export function featureView(scene: Scene, part: Feature | Late) {
  const loader = scene.store.effect(Loader);
  const { feature, error } = typeof part === 'function' ? loader.get(part) : { feature: part };
  const sheet = feature?.styles?.styleSheet;
  if (sheet && !document.adoptedStyleSheets.includes(sheet)) {
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
  if (!error) return feature?.view(scene);
  return html`<p class="notice" role="alert">${scene.say(error)}</p>
    <p><button @click=${loader.retry}>${scene.words.retry}</button></p>`;
}

const PICTURES: Late = () => import('../features/pictures/pictures.ts');

export function embedPanel(scene: Scene) {
  const words = pageWords(scene.language);
  return panel(scene, 'embed', words.embed, () =>
    boardStateOf(scene.state)
      ? featureView(scene, PICTURES)
      : html`<p class="muted">${words.needsPosition}</p>`,
  );
}

export function shareView({ state, language, words: common }: Scene) {
  const words = pageWords(language);
  const line = boardStateOf(state) && lineOf(state);
  const position = state.reading?.start ?? puzzleOf(state).position;
  const link = new URL(formatLink({ ...linkOf(state), position }), location.href).href;
  return html`<div class="line" role="group" aria-labelledby="share">
    <span id="share" class="lead">${words.share}</span>
    ${copyButton(common, words.copyLink, link)}
    ${copyButton(common, words.copyPosition, showsOf(state) === 'game' ? line?.position : line?.start)}
    ${copyButton(common, words.copyMoves, exportedMovesOf(state).join(' '))}
  </div>`;
}

/** The solver's own settings. Other screens have theirs, so these are offered only beside a solution. */
function searchFields({ state, language, words: { algorithms }, dispatch }: Scene) {
  const words = pageWords(language);
  const { settings } = screenOf(state);
  const set = (name: Name) => (event: Event) => {
    // The bound belongs to the algorithm that it was chosen for.
    const dropped = name === 'algorithm' ? { heuristic: undefined } : {};
    dispatch(configure({ ...dropped, [name]: settingFrom(name, valueIn(event)) }));
  };
  const menu = (name: Name, labels: Record<string, string>, offered: string[] = []) =>
    [...new Set(['', ...offered.filter((each) => each !== 'auto'), settings[name] ?? ''])].map(
      (value) =>
        html`<option value=${value} .selected=${live(value === (settings[name] ?? ''))}>${value ? (labels[value] ?? value) : algorithms.auto}</option>`,
    );

  return html`<label>${words.algorithm}
      <select @change=${set('algorithm')}>${menu('algorithm', algorithms, state.reading?.algorithms)}</select>
    </label>
    <label>${words.heuristic}
      <select ?disabled=${settings.algorithm !== 'ida' && !settings.heuristic} @change=${set('heuristic')}>
        ${menu('heuristic', words.heuristics, state.reading?.heuristics)}
      </select>
    </label>
    <label>${words.maxMoves}
      <input type="number" min="0" placeholder=${words.noLimit}
        .value=${settings['max-moves'] ?? ''} @change=${set('max-moves')}>
    </label>`;
}

export function optionsPanel(scene: Scene) {
  const words = pageWords(scene.language);
  const solving = showsOf(scene.state) === 'solution';
  return panel(
    scene,
    'options',
    words.options,
    () => html`<div class="fields">
        ${solving ? searchFields(scene) : nothing}
        <button @click=${() => askForGoal(scene)}>${words.otherGoal}</button>
      </div>
      ${solving ? html`<p class="muted">${words.optionsHelp}</p>` : nothing}`,
  );
}
