import { css } from './dom.ts';
import { COLOURS } from './drawing.ts';

/** The public custom properties, resolved once into the short names that the views use. */
export const palette = css`
  :host, :root {
    --_light: var(--knight-light, ${COLOURS.light});
    --_dark: var(--knight-dark, ${COLOURS.dark});
    --_white: var(--knight-white, ${COLOURS.white});
    --_black: var(--knight-black, ${COLOURS.black});
    --_accent: var(--knight-accent, ${COLOURS.accent});
    --_note: var(--knight-note, ${COLOURS.note});
    --_on-accent: var(--knight-on-accent, #fff);
    --_surface: var(--knight-surface, Canvas);
    --_text: var(--knight-text, CanvasText);
    --_muted: color-mix(in srgb, var(--_text) 70%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 16%, var(--_surface));
    --_wash: color-mix(in srgb, var(--_text) 6%, var(--_surface));
  }
`;

export const knightStyles = css`
  .knight {
    fill: var(--_white);
    stroke: #22262b;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .knight.black { fill: var(--_black); }
  .detail { fill: none; }
  .black .detail { stroke: var(--_white); stroke-opacity: 0.8; }
  .piece { transform-box: fill-box; transform-origin: center; }
`;

/** Buttons, menus and text, alike in the element, its extras and the page. */
export const controlStyles = css`
  *, ::before { box-sizing: border-box; }
  p, ol { margin: 0; padding: 0; }
  button, select {
    min-height: 2.5em;
    padding: 0 0.8em;
    border: 1px solid var(--_line);
    border-radius: 0.6em;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    white-space: nowrap;
  }
  button:hover { background: var(--_wash); }
  button.primary, button[aria-pressed='true'], button[aria-current='step'] {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
  }
  button[aria-disabled='true'] { opacity: 0.4; cursor: default; }
  input, progress { accent-color: light-dark(var(--_accent), color-mix(in srgb, var(--_accent) 65%, #fff)); }
  :focus-visible { outline: 2px solid var(--_text); outline-offset: 1px; }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  p.notice, .fault p, .warning {
    padding: 0.7em 0.9em;
    border: 1px solid var(--_line);
    border-left: 4px solid var(--_accent);
    border-radius: 0.4em;
    background: var(--_surface);
    overflow-wrap: anywhere;
  }
  .muted { color: var(--_muted); font-size: 0.875em; }
  .spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;
