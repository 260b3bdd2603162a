import { css } from 'lit';

/**
 * How the page's own board differs from an embedded one. It has the screen to itself, so it is sized
 * by the screen's height too, and its list of moves may grow.
 */
export const cardFit = css`
  @media screen {
    .game, .editor { --side: clamp(15rem, 100svh - 11.5rem, 56cqw); }
    slot ~ .help { display: none; }

    @container (width < 36em) {
      .game { --side: max(15rem, 100svh - 22rem); grid-template-rows: none; gap: 0.5em; }
      .game > .frame { width: min(100%, var(--side)); justify-self: center; }
      .head { min-height: 5.3em; }
      .headline { font-size: 1.3em; }
      .goal knight-board { width: 4.2em; height: 4.2em; }
      .moves { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.6em, 1fr)); min-height: 0; padding: 0; }
      .moves, .moves.runs { contain: none; overflow: visible; mask: none; }
      .moves.runs { display: flex; flex-wrap: wrap; }
      .moves button { justify-content: start; }
      .hints { grid-template-columns: repeat(auto-fill, minmax(5.8em, 1fr)); gap: 0.3em; }
      .hints button { justify-content: space-between; }
    }

    @container (width >= 36em) {
      .game, .editor { grid-template-columns: minmax(0, var(--side)) minmax(16.5em, 1fr); }
      .game > .frame, .editor > .frame { align-self: start; }
    }
  }

  /* A phone on its side: the controls come before the list, which runs on below the screen. */
  @media screen and (max-height: 30rem) {
    @container (width >= 36em) {
      .card { padding: 0.5em 0.8em; }
      .game, .editor { --side: clamp(12rem, 100svh - 5.75rem, 50cqw); }
      .game { grid-template-areas: 'board head' 'board controls' 'board moves' 'board foot'; grid-template-rows: auto auto 1fr auto; gap: 0.4em 1.2em; }
      .head { min-height: 6.3em; }
      .headline { font-size: 1.4em; }
      .goal knight-board { width: 5.2em; height: 5.2em; }
      .moves { contain: none; overflow: visible; mask: none; min-height: 0; padding: 0; border: 0; }
    }
  }
`;
