/** What watch_requests.cpp takes and gives. */
import type { Progress, SolveResult, SolveSettings } from './types.ts';

/** The estimates that are only there to be watched: h = 0, and the commonest mistake. */
export type Lesson = 'no-bound' | 'count-empty';

/** A search, described as for `solve`. It must name its algorithm. */
export interface Subject extends SolveSettings {
  position: string;
  /** In place of `heuristic`. */
  lesson?: Lesson;
  /** Runs to its end with no observer and tables of its own, to be measured. It has no frames. */
  unwatched?: boolean;
}

/** A step, the iteration, layer or expansion that begins next after a step, or wherever the search has got. */
export type Aim = number | { roundAfter: number } | 'halt';

type TreeEvent = 'iteration' | 'descend' | 'cut' | 'retreat';
type LayerEvent = 'layer' | 'take' | 'queue' | 'drop';
type BestFirstEvent = 'start' | 'expand' | 'open' | 'improve' | 'reopen' | 'duplicate' | 'too-deep';
type DepthFirstEvent = 'push' | 'pop';

export interface SearchNode {
  /** It stays from step to step. In a breadth-first search, twice its number, plus 1 from the goal. */
  id: number;
  position: string;
  g: number;
  /** The root has neither. Outside IDA*, the parent may be missing from the frame. */
  parent?: number;
  move?: string;
  /** Absent in a search that has no heuristic. */
  h?: number;
  /** Where a search with an open list holds it. A shorter way to its position replaces it. */
  list?: 'open' | 'closed' | 'replaced';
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

export interface Frontiers {
  /** From the start, and in a bidirectional search from the goal too. */
  sides: Side[];
  /** In bytes. */
  memory: number;
  /** The node whose moves are being made. */
  expanding?: number;
  /** The current node's twin on the other side. */
  meeting?: number;
}

/** The open and closed lists of A*, greedy or depth-first search, whose open list is its path. */
export interface Lists {
  /** The first few ids of each: the open nodes in the order they will leave, the closed ones latest first. */
  open: number[];
  closed: number[];
  openCount: number;
  closedCount: number;
  duplicates: number;
  reopened: number;
  /** The node whose moves are being made. */
  expanding: number;
  /** That of the node which this step has replaced. */
  replacedG?: number;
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
  event: TreeEvent | LayerEvent | BestFirstEvent | DepthFirstEvent | 'end';
  /** Positions generated so far: `nodes` in a result. */
  generated: number;
  /** Parents come before their children. Empty if the answer needed no search. */
  nodes: SearchNode[];
  current: number;
  tree?: Tree;
  frontiers?: Frontiers;
  lists?: Lists;
}

/** A watched search has a frame once its tables are built. An unwatched one has its ending here. */
export interface WatchStatus extends Ending {
  progress: Progress;
  frame?: Frame;
}

export interface WatchWork {
  /** `aim` is an `Aim` as text. Its progress is a `WatchStatus` too. */
  watch: { takes: Subject & { aim: string }; gives: WatchStatus };
}
