import type { Algorithm, Heuristic, SolveSettings } from '../../wasm/types.ts';

export const MODES = ['solve', 'play', 'search', 'diagram'] as const;
export const ALGORITHMS: readonly Algorithm[] = ['auto', 'ida', 'bfs', 'bidirectional', 'table'];
export const HEURISTICS: readonly Heuristic[] = ['pattern', 'misplaced', 'matching'];
export const EXPERIMENTS = ['no-bound', 'count-empty', 'compare'] as const;

/** The judges' published sample, which needs 7 moves. */
export const SAMPLE = '10110/01*11/10111/01001/00000';

export type Mode = (typeof MODES)[number];
export type Experiment = (typeof EXPERIMENTS)[number];

/** What a game starts from. `position`, `goal` and `moves` are as the author typed them. */
export interface Setup {
  position: string;
  goal: string | undefined;
  moves: string | undefined;
  step: number | undefined;
  mode: Mode;
  autoplay: boolean;
  experiment: Experiment | undefined;
  settings: Pick<SolveSettings, 'algorithm' | 'heuristic' | 'maxMoves'>;
}
