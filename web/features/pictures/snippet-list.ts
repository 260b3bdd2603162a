import { html, nothing } from 'lit';
import { copyButton } from '../../board/export.ts';
import { modeOf } from '../../state/state.ts';
import { canAutoplay, embeddedOf } from './choices.ts';
import { checkbox, choosing, menu, type Panel } from './panel.ts';
import { FORMATS, fileNameOf, type Subject } from './saver.ts';
import { iframeSnippet, markdownSnippet, readSite, scriptSnippet } from './snippets.ts';

const FILES = (Object.keys(FORMATS) as Subject[]).flatMap((subject) =>
  FORMATS[subject].map((format) => fileNameOf(subject, format)),
);

/** Why other people's pages could not load from `site`, if there is a reason. */
function doubtAbout(site: URL, typed: string | undefined): 'singleFile' | 'local' | undefined {
  const standsAlone = !document.querySelector('script[src]');
  if (standsAlone && typed === undefined) return 'singleFile';
  return /^(|localhost|127(\.\d+){3}|\[::1\])$/.test(site.hostname) ? 'local' : undefined;
}

function snippetView(
  { scene, words }: Panel,
  kind: 'script' | 'iframe' | 'markdown',
  text: string,
) {
  const { name, help, copy } = words.snippets[kind];
  return html`<div class="snippet" role="group" aria-label=${name}>
    <p><strong>${name}</strong> <span class="muted">${help}</span></p>
    ${copyButton(scene.words, copy, text)}
    <code>${text}</code>
  </div>`;
}

function snippetsView(panel: Panel, site: URL) {
  const { scene, title, choices } = panel;
  const board = embeddedOf(scene.state, scene.language);
  return [
    snippetView(panel, 'script', scriptSnippet(site, board)),
    snippetView(panel, 'iframe', iframeSnippet(site, board, title)),
    snippetView(panel, 'markdown', markdownSnippet(site, board, title, choices.file)),
  ];
}

export function snippetListView(panel: Panel) {
  const { scene, words, choices } = panel;
  const mode = choices.mode ?? modeOf(scene.state);
  const modes = Object.entries(words.modes);
  const files = FILES.map((file): [string, string] => [file, file]);
  const address = choices.site ?? location.href.replace(/[?#].*/, '');
  const site = readSite(address);
  const doubt = site ? doubtAbout(site, choices.site) : 'unreadable';

  return html`<div class="fields">
      <label>${words.site}
        <input type="url" spellcheck="false" aria-invalid=${!site} aria-describedby="site-doubt"
          .value=${address} @input=${choosing(panel, 'site')}>
      </label>
      <label>${words.title}
        <input type="text" placeholder=${words.defaultTitle}
          .value=${choices.title} @input=${choosing(panel, 'title')}>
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
