import { css } from 'lit';

export const panelStyles = css`
  .embed h2 { margin: 0; font-size: 1rem; }
  .embed * + h2 { padding-top: 1rem; border-top: 1px solid var(--_line); }
  .embed strong { font-weight: 600; }
  .embed .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.9rem;
  }
  .embed .picture { position: relative; display: grid; grid-template: 1fr auto / minmax(0, 1fr); gap: 0.5rem; }
  .embed .picture strong { flex: 1; line-height: 2.5; }
  .embed .preview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    align-content: center;
    gap: 0.6rem;
    min-height: 8rem;
    padding: 0.8rem;
    border-radius: 0.6rem;
    background: var(--_wash);
    text-align: center;
  }
  .embed .preview:has(+ .tool) { padding-inline: 3.1rem; }
  .embed .preview svg { max-width: 100%; height: auto; max-height: 21rem; }
  .embed .picture > .tool { position: absolute; top: 0.3rem; left: 0.3rem; width: 2.5em; padding: 0; }
  .embed .save { position: relative; }
  .embed .save progress { position: absolute; top: 100%; height: 0.6rem; }

  .embed .check { display: flex; align-items: center; gap: 0.4em; min-height: 2rem; margin-right: 1rem; }
  .embed .check input { width: 1.1em; height: 1.1em; margin: 0; }
  .embed .check:has(:disabled) { color: var(--_muted); }
  .embed .fields { grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); }
  .embed .fields input {
    padding: 0 0.75em;
    border: 1px solid color-mix(in srgb, var(--_text) 28%, var(--_surface));
    border-radius: 0.6rem;
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }
  .embed .fields input[aria-invalid='true'] { border-color: var(--_accent); box-shadow: inset 4px 0 var(--_accent); }
  .embed #site-doubt { font-size: 0.875rem; }
  .embed #site-doubt:not(:has(p)) { position: absolute; }

  .embed fieldset { margin: 0; padding: 0; border: 0; font-size: 0.9375rem; }
  .embed legend { padding: 0; }
  .embed fieldset .actions { row-gap: 0; }

  .embed .snippet { display: grid; justify-items: start; gap: 0.6rem; }
  .embed .snippet code {
    justify-self: stretch;
    padding: 0.7em 0.9em;
    border-radius: 0.6rem;
    background: var(--_wash);
    font: 0.8125rem / 1.5 ui-monospace, Menlo, Consolas, monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
`;
