import { css } from 'lit';

export const hostStyles = css`
  :host { display: block; width: 100%; max-width: 920px; }
  :host([mode='diagram']) { max-width: 320px; }
  :host([experiment='compare']) { --_wait: 35em; }
  :host([hidden]) { display: none; }

  /* The host page's rules can reach the host element, so inheritance is cut one level down. */
  .root {
    all: initial;
    display: block;
    container-type: inline-size;
    contain-intrinsic-inline-size: 20em;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    color: var(--_text);
    font-family: var(--knight-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    line-height: 1.4;
  }
`;
