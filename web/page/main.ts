import { html, render } from 'lit';
import '../element/index.ts';
import { controlStyles, knightStyles, palette } from '../views/theme.ts';
import { headerView } from './header.ts';
import { Page } from './page.ts';
import { screensOf } from './screens.ts';

document.adoptedStyleSheets = [palette, controlStyles, knightStyles].flatMap(
  ({ styleSheet }) => styleSheet ?? [],
);

const page = new Page(() => {
  document.documentElement.lang = page.language;
  document.title = page.words.title;
  render(
    html`${headerView(page)}<main>${screenView()}</main>
    <footer class="muted">${page.words.footer}</footer>`,
    document.body,
  );
});
const screenView = screensOf(page);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', page.update);
page.open();
