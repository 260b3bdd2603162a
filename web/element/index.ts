import { KnightBoard } from '../views/board.ts';
import { define } from '../views/define.ts';
import type { KnightEvents } from './events.ts';
import { KnightPuzzle } from './knight-puzzle.ts';

export type { Experiment, Mode } from '../game/setup.ts';
export type {
  BoardState,
  ConfigureDetail,
  EditDetail,
  KnightEvents,
  MoveDetail,
} from './events.ts';
export { KnightPuzzle };

define('knight-board', KnightBoard);
define('knight-puzzle', KnightPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'knight-puzzle': KnightPuzzle;
  }
  interface GlobalEventHandlersEventMap extends KnightEvents {}
}
