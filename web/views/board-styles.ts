import { css } from 'lit';

export const boardStyles = css`
  :host { display: block; }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: pan-y pinch-zoom;
  }
  .square { fill: var(--_light); outline: none; }
  .square.dark { fill: var(--_dark); }
  .square.hole { fill: transparent; stroke: var(--_muted); stroke-dasharray: 4 8; }
  .square.last { fill: color-mix(in srgb, var(--_accent) 30%, var(--_light)); }
  .square.selected { fill: color-mix(in srgb, var(--_accent) 55%, var(--_light)); }
  .square.live { cursor: pointer; }
  .square:focus-visible { stroke: var(--_text); stroke-width: 8; stroke-dasharray: none; }
  .above { pointer-events: none; }
  text { fill: var(--_muted); text-anchor: middle; dominant-baseline: central; }
  .outline { fill: none; stroke: var(--_accent); stroke-width: 5; }
  .target, .badge.best circle { fill: var(--_accent); }
  .vacancy { fill: none; stroke: #22262b80; stroke-width: 3; stroke-dasharray: 0.1 9.32; stroke-linecap: round; }
  .arrow { fill: none; stroke: var(--_accent); stroke-width: 8; stroke-linecap: round; stroke-linejoin: round; }
  .arrow.halo { stroke: #fff; stroke-width: 13; opacity: 0.75; }
  .badge circle { fill: #fff; stroke: #22262b; stroke-width: 2; }
  .badge text { fill: #22262b; font-size: 23px; font-weight: 600; }
  .badge.best circle { stroke: #fff; }
  .badge.best text { fill: var(--_on-accent); }
  @media (prefers-reduced-motion: no-preference) {
    .cheer .piece { animation: cheer 0.5s 0.4s 2; }
    .cheer .piece:has(.black) { animation-delay: 0.65s; }
  }
  @keyframes cheer { 50% { transform: translateY(-14px) rotate(6deg); } }
`;
