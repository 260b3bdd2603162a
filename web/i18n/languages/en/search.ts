import { figure, some } from './numbers.ts';

const origin = (fromGoal: boolean) => (fromGoal ? 'the goal' : 'the start');

export default {
  figure,
  bytes: (count: number) =>
    count < 2 ** 10
      ? `${count} B`
      : count < 2 ** 20
        ? `${Math.round(count / 2 ** 10)} kB`
        : `${(count / 2 ** 20).toFixed(1)} MB`,
  time: (ms: number) => (ms < 1 ? '< 1 ms' : `${figure(Math.round(ms))} ms`),
  algorithm: 'Algorithm',
  tabs: { ida: 'IDA*', bfs: 'BFS', bidirectional: 'Bidirectional', compare: 'Compare' },
  bound: 'Lower bound',
  bounds: {
    misplaced: 'Misplaced knights',
    pattern: 'Pattern tables',
    matching: 'Cheapest matching',
    'no-bound': 'No bound',
  },
  titles: {
    bfs: 'Breadth-first search',
    bidirectional: 'Bidirectional search',
    misplaced: 'IDA*, misplaced knights',
    pattern: 'IDA*, pattern tables',
    matching: 'IDA*, cheapest matching',
    'no-bound': 'Iterative deepening',
    'count-empty': 'IDA*, with a mistake',
  },
  allowed: (limit: number) => `It gives up past ${limit}.`,
  tallies: (step: number, nodes: number) => `${some(nodes, 'node')}\nstep ${figure(step)}`,
  back: 'Step back',
  forward: 'Step',
  run: 'Run',
  skipIteration: 'To the next iteration',
  skipLayer: 'To the next layer',
  speed: (steps: number) => (steps === Infinity ? 'Full speed' : `${some(steps, 'step')}/s`),
  replaying: (nodes: number) =>
    `That step is no longer held, so the search runs again: ${some(nodes, 'node')}…`,
  noSearch: 'This needed no search.',
  over: (nodes: number) => `The search is over, after ${some(nodes, 'node')}.`,
  way: (moves: string[]) => ` It found ${moves.join(' ')}.`,

  treeLabel: 'Search tree. The arrow keys choose a node, and Escape returns to the current one.',
  wavesLabel: 'Layers. The arrow keys choose a position, and Escape returns to the current one.',
  legend: {
    path: 'path',
    kept: 'explored',
    cut: 'cut: f > limit',
    folded: 'folded branch',
    treeNote: 'rows are g, numbers are f',
    taken: 'expanded',
    queued: 'in the queue',
    wavesNote: 'widths on a log scale',
  },

  limit: 'limit',
  misplaced: 'misplaced',
  misplacedNote: (count: number, h: number) =>
    `${some(count, 'knight')} misplaced${h > count ? `, and an ${h % 2 ? 'odd' : 'even'} number of moves left` : ''}: h\u00a0=\u00a0${h}.`,
  strongNote: (bound: string, h: number, count: number) =>
    `${bound}: h\u00a0=\u00a0${h}. Misplaced knights: ${count}.`,
  noBoundNote: 'With no bound, h = 0: the search cannot tell near from far.',
  firstIteration: (limit: number) =>
    `The first limit is the start’s own h, ${limit}. The search goes depth first, and cuts any branch whose f passes it.`,
  nextIteration: (limit: number) =>
    `Every branch was cut. The limit rises to the least f among them, ${limit}, and the search starts again.`,
  sum: (move: string | undefined, g: number, h: number) =>
    `${move ? `After ${move}` : 'At the start'}, f = ${g} + ${h} = ${g + h}`,
  cut: (limit: number) => `. That is past the limit of ${limit}, so this branch is cut.`,
  within: (limit: number) => `. That is within the limit of ${limit}, so the search goes deeper.`,
  isGoal: ', and this is the goal.',
  below: (nodes: number) => ` It tried ${some(nodes, 'node')} below here, in vain.`,
  retreat: (g: number) =>
    `Every move from there has been tried. The search steps back to g = ${g}.`,
  iterationFailed: 'Every move from the start has been tried. Nothing fits within this limit.',
  iterations: 'Nodes in each iteration',
  revisit: 'Go to the start of this iteration',
  nextLimit: (f: number) => `The least f cut so far is ${f}: the next limit.`,

  seen: 'positions held',
  memory: 'memory',
  waveNode: (move: string | undefined, g: number, fromGoal: boolean) =>
    g
      ? `${move ? `After ${move}: ` : ''}${some(g, 'move')} from ${origin(fromGoal)}.`
      : `This is ${origin(fromGoal)}.`,
  layerBegins: (depth: number, fromGoal: boolean) =>
    `A new layer begins: every position ${some(depth, 'move')} from ${origin(fromGoal)}.`,
  take: (g: number) =>
    `The oldest position leaves the queue, from layer ${g}. Each of its moves will be tried.`,
  queue: (move?: string) =>
    `${move} gives a new position. It is remembered, and joins the back of the queue.`,
  queueGoal: (move?: string) =>
    `${move} gives the goal. No earlier layer held it, so no way is shorter.`,
  drop: (g: number) =>
    `This move gives a position that is in layer ${g} already. The duplicate is dropped.`,
  met: 'The other side has seen this position too. The two frontiers meet, and their paths join.',
  queueTitle: (count: number, fromGoal: boolean) =>
    `Queue${fromGoal ? ' from the goal' : ''}: ${some(count, 'position')}, oldest first`,
  inQueue: (place: number) => `Position ${place} in the queue`,
  dropped: (count: number, nodes: number) =>
    `Duplicates dropped: ${figure(count)} of ${figure(nodes)}`,

  codeLabel: 'Pseudocode',
  code: {
    ida: {
      start: 'limit ← h(start)',
      repeat: 'repeat',
      root: '  search(start, 0)',
      iteration: '  limit ← the least f that was cut',
      search: 'search(position, g):',
      cut: '  if g + h(position) > limit: cut',
      goal: '  if position is the goal: stop',
      descend: '  for each move, except an undo:',
      recurse: '    search(position after it, g + 1)',
      retreat: '  step back',
    },
    bfs: {
      start: 'queue ← [start]; seen ← {start}',
      layer: 'for depth = 1, 2, 3, …',
      side: '  for each position now queued:',
      take: '    take it from the queue',
      moves: '    for each move:',
      next: '      next ← position after it',
      drop: '      if next is in seen: drop it',
      queue: '      else add it to seen and queue',
      goal: '      if next is the goal: stop',
    },
    bidirectional: {
      start: 'one queue at the start, one at the goal',
      layer: 'repeat, on the side with fewer queued:',
      goal: '      if the other side saw it: stop',
    },
  },

  mistake: 'Make a mistake',
  mistakeLead:
    'The mistake is to count the empty square as misplaced. The small board is one move from the goal, yet two squares are wrong, so h = 2: an overestimate. Every solution passes through such a position.',
  mistakenNote: (h: number) => `Wrong squares, the empty one included: h\u00a0=\u00a0${h}.`,
  overestimate: ' But one move is enough!',
  tryTheLimit: 'Show the wrong cut at a judge’s limit',
  atTheLimit:
    'This start needs exactly the 10 moves that UVa 10422 allows. Run to the end to see what the search answers.',
  unproved: 'Not proved',
  claimsNone: (limit: number) =>
    `The mistaken search claims that the answer is more than ${limit}.`,
  claimsSome: (limit: number) => `The mistaken search reached the goal with a limit of ${limit}.`,
  wronglyRefused: (distance: number) =>
    `Wrong answer: there is a solution in ${some(distance, 'move')}, and the search cut it.`,
  tooLate: (distance: number, limit: number) =>
    `The true answer is ${distance}. A program that prints its limit would say ${limit}.`,
  rightByLuck: (distance: number) =>
    `This time it is right, by luck: the true answer is ${distance}.`,

  comparing: 'Comparing…',
  waiting: 'Waiting',
  measures: { nodes: 'Nodes', memory: 'Memory', time: 'Time' },
  compareNote:
    'Log scales: each tick is ten times the last. Measured on this device. Memory and time include any tables.',
  skip: 'Skip this one',
  again: 'Run again',
};
