/** What watch_requests.cpp takes and gives. */
import type { Budget, Heuristic, Progress, Rules, SolveResult } from '../types.ts';

/** A breadth-first search, or IDA* by its bound. `count-empty` is the deliberate mistake. */
export type Strategy = 'bfs' | 'bidirectional' | Heuristic | 'no-bound' | 'count-empty';

export interface Subject extends Budget {
  position: string;
  goal?: string | undefined;
  rules?: Rules | undefined;
  strategy: Strategy;
  maxMoves?: number | undefined;
  /** Runs to its end with no observer and tables of its own, to be measured. It has no frames. */
  unwatched?: boolean;
}

/** A step, the iteration or layer that begins next after a step, or wherever the search has got. */
export type Aim = number | { roundAfter: number } | 'halt';

export type TreeEvent = 'iteration' | 'descend' | 'cut' | 'retreat';
export type WaveEvent = 'layer' | 'take' | 'queue' | 'drop';

export interface SearchNode {
  /** In a tree, the step that made it. In a wave, twice its number, plus 1 from the goal. */
  id: number;
  position: string;
  g: number;
  /** The root has neither. In a wave, the parent may be missing from the frame. */
  parent?: number;
  move?: string;
  /** The rest is for IDA* alone. */
  h?: number;
  cut?: true;
  /** The nodes under a finished branch. They are in the frame only if the branch is recent. */
  below?: number;
}

export interface Tree {
  iterations: { limit: number; nodes: number; firstStep: number }[];
  /** The least f cut in this iteration so far, which will be the next limit. */
  leastCut?: number;
}

export interface Side {
  /** The queue is the positions numbered from `taken` up to `seen`. */
  seen: number;
  taken: number;
  layers: { size: number; dropped: number; firstStep: number }[];
}

export interface Waves {
  /** From the start, and in a bidirectional search from the goal too. */
  sides: Side[];
  /** In bytes. */
  memory: number;
  /** The node whose moves are being made. */
  expanding?: number;
  /** The current node's twin in the other wave. */
  meeting?: number;
}

export interface Ending {
  /** With the mistaken bound it is never `solved` or `beyond-limit`. */
  result?: SolveResult;
  /** What the mistaken search believes: its last limit, and the length of the way that it found. */
  claim?: { limit: number; length?: number };
}

/** One step of a search. It depends on nothing but the subject and the step. */
export interface Frame extends Ending {
  step: number;
  event: TreeEvent | WaveEvent | 'end';
  /** Positions generated so far: `nodes` in a result. */
  generated: number;
  /** Parents come before their children. Empty if the answer needed no search. */
  nodes: SearchNode[];
  current: number;
  tree?: Tree;
  waves?: Waves;
}

/** A watched search has a frame once its tables are built. An unwatched one has its ending here. */
export interface Sight extends Ending {
  progress: Progress;
  frame?: Frame;
}

export interface WatchWork {
  /** `aim` is an `Aim` as text. Its progress is a `Sight` too. */
  watch: { takes: Subject & { aim: string }; gives: Sight };
}
