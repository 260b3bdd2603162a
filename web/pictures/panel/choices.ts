/** What the reader has chosen in the Embed panel, and what follows from that for the page's board. */
import type { BoardState } from '../../element/events.ts';
import { goalToState } from '../../game/draft.ts';
import type { Mode } from '../../game/setup.ts';
import { BOARD_KEYS } from '../../page/address.ts';
import type { Page } from '../../page/page.ts';
import type { Attributes } from '../markup.ts';
import { fileNameOf } from '../saver.ts';

export class Choices {
  title = '';
  site = location.href.replace(/[?#].*/, '');
  /** While there is none, snippets follow the page's mode. */
  mode: Mode | undefined;
  file = fileNameOf('position', 'svg');
  autoplay = false;
  editable = false;
  goal = true;
  coordinates = true;
  /** Whether the preview moves. While it is not chosen, the system's setting decides. */
  playing: boolean | undefined;
}

/** What every part of the panel is drawn from. */
export interface Panel {
  page: Page;
  state: BoardState;
  choices: Choices;
  /** The reader's title, or the one that stands in for it. */
  title: string;
  choose(changes: Partial<Choices>): void;
}

/** The goal, unless the board is a diagram that was given none. */
export const goalOf = ({ page, state }: Panel): string | undefined =>
  page.board.mode === 'diagram' && !page.address.goal ? undefined : state.goal;

/** The moves on the board, which may be the reader's own, or else the solver's. */
export const movesOf = ({ page, state }: Panel): readonly string[] =>
  state.moves.length > 0 ? state.moves : (page.result?.moves ?? []);

/** The attributes of an element that shows what the page shows, in the chosen mode. */
export function attributesOf(panel: Panel): Attributes {
  const { page, state, choices } = panel;
  const { address, language: lang } = page;
  const mode = choices.mode ?? page.board.mode;
  const same = mode === page.board.mode;
  const { editable } = choices;
  if (mode === 'diagram' && !same) return { position: state.position, mode, editable, lang };

  const goal = goalOf(panel);
  const autoplay = choices.autoplay && canAutoplay(mode);
  return {
    ...Object.fromEntries(BOARD_KEYS.map((key) => [key, address[key]])),
    position: state.start,
    goal: goal && goalToState(state.start, goal),
    mode: mode !== 'solve' && mode,
    moves: same && address.moves && state.moves.join(','),
    step: same && !autoplay && address.step,
    autoplay,
    editable,
    lang,
  };
}

export const canAutoplay = (mode: Mode): boolean => mode === 'solve' || mode === 'search';
