import { html } from 'lit';
import { LANGUAGES } from '../i18n/element-words.ts';
import { iconButton } from '../views/icons.ts';
import { knight } from '../views/knight.ts';
import type { Address } from './address.ts';
import { type Page, pageWords } from './page.ts';
import { prefer, showTheme } from './preferences.ts';

const MOON = 'M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z';
const SUN =
  'M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5';

/** Each tab, by the name of its label: a mode of the board, or a screen of its own. */
const TABS = {
  solve: { mode: undefined },
  play: { mode: 'play' },
  search: { mode: 'search' },
  graph: { view: 'graph' },
  classics: { view: 'classics' },
  judge: { view: 'judge' },
} satisfies Record<string, Address>;

const NO_SEARCH: Address = {
  algorithm: undefined,
  heuristic: undefined,
  'max-moves': undefined,
  experiment: undefined,
};

function tabView(page: Page, name: keyof typeof TABS) {
  const { view, mode = 'solve' } = page.address;
  // Moves belong to the mode in which they were made.
  const leaving =
    'mode' in TABS[name] && name !== mode ? { moves: undefined, step: undefined } : {};
  // A search that was chosen to be watched is seldom the one to solve with.
  const unwatched = 'mode' in TABS[name] && mode === 'search' && name !== mode ? NO_SEARCH : {};
  return html`<a href=${page.link({ view: undefined, ...TABS[name], ...leaving, ...unwatched })}
    aria-current=${name === (view ?? mode) ? 'page' : 'false'}>${page.words.tabs[name]}</a>`;
}

function themeButton(page: Page) {
  const dark = showTheme();
  return iconButton(dark ? SUN : MOON, dark ? page.words.lightTheme : page.words.darkTheme, () => {
    prefer('theme', dark ? 'light' : 'dark');
    page.update();
  });
}

export function headerView(page: Page) {
  const { words } = page;
  const choose = (event: Event) => page.setLanguage((event.target as HTMLSelectElement).value);
  return html`<header>
    <h1>
      <svg viewBox="-8 -8 116 116" aria-hidden="true">
        <rect x="-8" y="-8" width="116" height="116" rx="26"></rect>${knight(true)}
      </svg>
      ${words.title}
    </h1>
    <nav aria-label=${words.sections}>${(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => tabView(page, name))}</nav>
    <div class="settings">
      <select aria-label=${words.language} @change=${choose}>
        ${LANGUAGES.map(
          (tag) =>
            html`<option value=${tag} lang=${tag} .selected=${tag === page.language}>${pageWords(tag).languageName}</option>`,
        )}
      </select>
      ${themeButton(page)}
    </div>
  </header>`;
}
