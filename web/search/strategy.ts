/** Which search the element's attributes ask for, and the attributes that ask for each search. */

import type { Reading } from '../../wasm/types.ts';
import type { Strategy, Subject } from '../../wasm/watch/types.ts';
import type { ConfigureDetail } from '../element/events.ts';
import { countOf, isFullFiveByFive } from '../game/draft.ts';
import { EMPTY } from '../game/position.ts';
import type { Setup } from '../game/setup.ts';

/** Half the solver's own budget: it is enough to make the point, and kinder to a phone. */
export const MEGABYTES = 256;

export type Choice = Strategy | 'compare';
export type Bound = Exclude<Strategy, 'bfs' | 'bidirectional'>;

export const isBound = (choice: Choice): choice is Bound =>
  !['bfs', 'bidirectional', 'compare'].includes(choice);

export const hasPatterns = (start: string): boolean =>
  isFullFiveByFive(start) && countOf(start, EMPTY) === 1;

/** The bound that the solver itself takes for IDA* on this board. */
export const bestBound = (start: string): Bound => (hasPatterns(start) ? 'pattern' : 'matching');

export function choiceOf({ experiment, settings }: Setup, start: string): Choice {
  const { algorithm, heuristic } = settings;
  if (experiment) return experiment;
  if (algorithm === 'bidirectional') return algorithm;
  // The complete table is a breadth-first search of whole bitmaps, with no single nodes to watch.
  if (algorithm === 'bfs' || algorithm === 'table') return 'bfs';
  return heuristic ?? (algorithm === 'ida' ? bestBound(start) : 'misplaced');
}

export function attributesFor(choice: Choice): ConfigureDetail {
  const none = {
    algorithm: undefined,
    heuristic: undefined,
    experiment: undefined,
    step: undefined,
  };
  switch (choice) {
    case 'bfs':
    case 'bidirectional':
      return { ...none, algorithm: choice };
    case 'no-bound':
    case 'count-empty':
    case 'compare':
      return { ...none, experiment: choice };
    default:
      return { ...none, algorithm: 'ida', heuristic: choice };
  }
}

export const subjectOf = (puzzle: Reading, strategy: Strategy, setup: Setup): Subject => ({
  position: puzzle.start,
  goal: puzzle.goal,
  strategy,
  maxMoves: setup.settings.maxMoves,
  maxMemory: MEGABYTES,
});
