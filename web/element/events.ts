import type { SolveResult } from '../../wasm/types.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';

/** The board after a step in either direction. */
export interface MoveDetail {
  /** The move that leads to `position`; null at the start. */
  move: string | null;
  position: string;
  step: number;
}

/** What a board shows now, in canonical notation. */
export interface BoardState {
  start: string;
  goal: string;
  /** The solver's moves, the author's, or those played so far with any that were undone. */
  moves: readonly string[];
  step: number;
  position: string;
}

/** The puzzle that the reader drew. It has no `goal` where the default one is meant. */
export interface EditDetail {
  position: string;
  goal: string | undefined;
}

/** The attributes that the reader changed in the search view. One that was removed is undefined. */
export type ConfigureDetail = {
  [Name in
    | 'position'
    | 'goal'
    | 'algorithm'
    | 'heuristic'
    | 'max-moves'
    | 'experiment'
    | 'moves'
    | 'step']?: string | undefined;
};

/** The `detail` of each event. All of them bubble and cross shadow roots. */
export interface EventDetails {
  'knight-ready': BoardState;
  'knight-solved': SolveResult;
  'knight-move': MoveDetail;
  'knight-error': PuzzleError;
  'knight-edit': EditDetail;
  'knight-configure': ConfigureDetail;
}

export type KnightEvents = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

export function emit<Type extends keyof EventDetails>(
  target: Element,
  type: Type,
  detail: EventDetails[Type],
): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
