import { html, nothing, render } from 'lit';
import '../element/index.ts';
import { controlStyles, knightStyles, palette } from '../views/theme.ts';
import { headerView } from './header.ts';
import { Page } from './page.ts';
import { systemDarkness } from './preferences.ts';
import { screensOf } from './screens.ts';

document.adoptedStyleSheets = [palette, controlStyles, knightStyles].flatMap(
  ({ styleSheet }) => styleSheet ?? [],
);

/** The single file has its script inside it, and no tutorial beside it. */
const inSite = document.querySelector('script[src]') !== null;
const tutorialLink = (): unknown =>
  html`<p><a href="tutorial/index.html#lang=${page.language}">${page.words.tutorial}</a></p>`;

const page: Page = new Page(() => {
  document.documentElement.lang = page.language;
  document.title = page.words.title;
  render(
    html`${headerView(page)}<main>${screenView()}</main>
    <footer class="muted">${inSite ? tutorialLink() : nothing}${page.words.footer}</footer>`,
    document.body,
  );
});
const screenView = screensOf(page);
systemDarkness.addEventListener('change', page.update);
page.open();
