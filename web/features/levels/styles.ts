import { css } from 'lit';

export const levelStyles = css`
  .mark { width: 1.15em; vertical-align: -0.2em; fill: #4f7356; }
  .mark path { fill: none; stroke: #fff; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
  .mark.perfect { fill: var(--_accent); }
  .mark.perfect path { fill: #fff; stroke-width: 1; }

  .game-title { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.8em; }
  .game-title h2 { margin: 0; font-size: 1.05em; }
  .game-title p { color: var(--_muted); font-size: 0.9375em; }

  .after-win { display: grid; gap: 0.4em; }
  .after-win p { font-size: 0.875em; }
  .after-win div { display: flex; flex-wrap: wrap; gap: 0.3em; }
  .after-win div > * { flex: 1 1 auto; min-height: 2.5rem; padding: 0 0.5em; font-size: 0.875em; }
  .after-win .inline { min-height: 1.75em; padding: 0; border: 0; background: none; color: var(--link); text-decoration: underline; text-underline-offset: 0.2em; }
  .after-win .next {
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 0.6em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
    text-decoration: none;
  }

  .levels a { color: inherit; text-decoration: none; }
  .levels a:hover { border-color: var(--_accent); }
  .levels h3 { margin-top: 0.6rem; }
  .levels knight-board { aspect-ratio: 1; contain: size; }
  .invitations { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: 0.6rem; }
  .invitation { display: flex; align-items: center; gap: 1.1rem; min-height: 8rem; padding: 0.9rem; }
  .invitation knight-board { flex: none; width: 6rem; }
  .invitation > span { display: grid; gap: 0.1rem; }
  .invitation small { color: var(--link); font-size: 0.875rem; font-weight: 600; }
  .invitation b { font-size: 1.15rem; line-height: 1.25; }

  .path { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.5rem; list-style: none; }
  .path a { position: relative; display: flex; flex-direction: column; height: 100%; padding: 0.65rem; border-radius: 0.8rem; font-size: 0.8125rem; line-height: 1.3; }
  .path knight-board { margin-bottom: 0.5rem; }
  .path b { flex: 1; font-weight: 600; }
  .path small { color: var(--link); font-size: 0.9em; }
  .path .mark { position: absolute; right: 0.55rem; bottom: 0.5rem; width: 1.2rem; }
  @media (min-width: 42rem) { .path { grid-template-columns: repeat(6, minmax(0, 1fr)); } }
  .kept { display: grid; flex: 1 1 16rem; }
  .levels > .sheet { margin-top: 0.6rem; }
`;
