import { html, nothing } from 'lit';
import { MODES } from '../../game/setup.ts';
import { copyButton } from '../../page/copy.ts';
import { FORMATS, fileNameOf, type Subject } from '../saver.ts';
import { iframeSnippet, markdownSnippet, readSite, scriptSnippet } from '../snippets.ts';
import { pictureWords } from '../words.ts';
import { attributesOf, Choices, canAutoplay, type Panel } from './choices.ts';
import { checkbox, menu, typedInto } from './fields.ts';

const FILES = (Object.keys(FORMATS) as Subject[]).flatMap((subject) =>
  FORMATS[subject].map((format) => fileNameOf(subject, format)),
);

/** Why other people's pages could not load from `site`, if there is a reason. */
function doubtAbout(site: URL, typed: string): 'singleFile' | 'local' | undefined {
  const standsAlone = !document.querySelector('script[src]');
  if (standsAlone && typed === new Choices().site) return 'singleFile';
  return /^(|localhost|127(\.\d+){3}|\[::1\])$/.test(site.hostname) ? 'local' : undefined;
}

function snippetView({ page }: Panel, kind: 'script' | 'iframe' | 'markdown', text: string) {
  const { name, help, copy } = pictureWords(page.language).snippets[kind];
  return html`<div class="snippet" role="group" aria-label=${name}>
    <p><strong>${name}</strong> <span class="muted">${help}</span></p>
    ${copyButton(page, copy, text)}
    <code>${text}</code>
  </div>`;
}

function snippetsView(panel: Panel, site: URL) {
  const { title, choices } = panel;
  const board = attributesOf(panel);
  return [
    snippetView(panel, 'script', scriptSnippet(site, board)),
    snippetView(panel, 'iframe', iframeSnippet(site, board, title)),
    snippetView(panel, 'markdown', markdownSnippet(site, board, title, choices.file)),
  ];
}

export function snippetListView(panel: Panel) {
  const { page, choices } = panel;
  const words = pictureWords(page.language);
  const mode = choices.mode ?? page.board.mode;
  const modes = MODES.map((each): [string, string] => [each, words.modes[each]]);
  const files = FILES.map((file): [string, string] => [file, file]);
  const site = readSite(choices.site);
  const doubt = site ? doubtAbout(site, choices.site) : 'unreadable';

  return html`<div class="fields">
      <label>${words.site}
        <input type="url" spellcheck="false" aria-invalid=${!site} aria-describedby="site-doubt"
          .value=${choices.site} @input=${typedInto(panel, 'site')}>
      </label>
      <label>${words.title}
        <input type="text" placeholder=${page.words.title}
          .value=${choices.title} @input=${typedInto(panel, 'title')}>
      </label>
      ${menu(panel, 'mode', words.mode, mode, modes)}
      ${menu(panel, 'file', words.file, choices.file, files)}
    </div>
    <div class="actions">
      ${checkbox(panel, 'autoplay', words.autoplay, canAutoplay(mode))}
      ${checkbox(panel, 'editable', words.editable)}
    </div>
    <div id="site-doubt" aria-live="polite">${doubt ? html`<p class="notice">${words.doubts[doubt]}</p>` : nothing}</div>
    ${site ? snippetsView(panel, site) : nothing}`;
}
