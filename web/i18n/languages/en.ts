/**
 * English. Each export is a section that loads with the part that shows it, so a section uses
 * nothing from another. Another language is a copy of this file, named by its tag.
 */
import type { Message } from '../../../wasm/types.ts';

const figure = (count: number | bigint) => count.toLocaleString('en');
const some = (count: number | bigint, noun: string) =>
  `${figure(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const element = {
  board: 'Board',
  goal: 'Goal',
  cells: { '0': 'white knight', '1': 'black knight', '*': 'empty', x: 'no square' },
  highlighted: 'highlighted',
  atStart: 'At the start.',
  spokenMove: (step: number, knight: string, from: string, to: string) =>
    `Move ${step}: ${knight} from ${from} to ${to}.`,

  searching: 'Solving…',
  cancelled: 'Cancelled',
  refused: 'Check the input',
  failed: 'The solver stopped',
  moves: (count: number) => some(count, 'move'),
  shortest: 'A shortest solution.',
  atGoal: 'This is already the goal.',
  unsolvable: 'Unsolvable',
  undecided: 'Undecided',
  beyond: (limit: number) => `More than ${some(limit, 'move')}`,
  noneShorter: (bound: number) => `No solution is shorter than ${bound}.`,
  because: (reason: string) => reason && `${reason}.`,
  given: 'As given.',
  givenUnfinished: 'As given; they do not end at the goal.',
  best: (count: number) => `The best possible is ${some(count, 'move')}.`,
  building: 'Building a table…',
  progress: (nodes: number, bound: number) =>
    `${some(nodes, 'node')}${bound ? ` · at least ${bound}` : ''}`,
  cost: (nodes: number, milliseconds: number, algorithm: string) =>
    `${algorithm} · ${some(nodes, 'node')} · ${figure(Math.ceil(milliseconds))}\u00a0ms`,
  algorithms: {
    auto: 'Automatic',
    ida: 'IDA*',
    bfs: 'Breadth-first',
    bidirectional: 'Bidirectional',
    table: 'Complete table',
  },
  cancel: 'Cancel',
  retry: 'Try again',
  keepSearching: 'Keep searching',
  edit: 'Edit',

  moveList: 'Moves',
  scrub: 'Step',
  stepOf: (step: number, total: number) => `${step} of ${total}`,
  first: 'To the start',
  back: 'Previous move',
  play: 'Play',
  pause: 'Pause',
  forward: 'Next move',
  last: 'To the end',
  speed: 'Speed',

  made: (count: number) => `Moves: ${count}`,
  won: (count: number) => `Solved in ${some(count, 'move')}!`,
  optimal: 'That is optimal: none is shorter.',
  howToPlay: 'Pick a framed knight.',
  cannotMove: 'That is not a legal move.',
  canMove: 'can move',
  selected: 'selected',
  canLand: 'can land here',
  left: (count: number) => `From here: ${count} more.`,
  hintAfter: (distance: string, best: boolean) => `then ${distance} to go${best ? ', best' : ''}`,
  noHint: (reason: string) => `Too far for an exact answer. ${reason}.`,
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  hintKey: 'Each number is the moves left after that move.',
  solveFromHere: 'Solve from here',
};

/** The core's messages by code, with their `{gaps}`. It speaks English itself, so none are here. */
export const messages = {
  place: (_: Message) => '',
  sentences: {} as Record<string, string>,
};

const knights = (count: number, white: boolean) =>
  some(count, white ? 'white knight' : 'black knight');

export const editor = {
  sides: { start: 'Start', goal: 'Goal' },
  brush: 'Brush',
  brushes: { '0': 'White', '1': 'Black', '*': 'Empty', x: 'Hole' },
  help: 'Click a square to change it, drag to swap two, or choose a brush. Keys: 0\u00a0white, 1\u00a0black, *\u00a0empty, x\u00a0hole.',
  brushHelp: 'Click squares to paint them. Choose the brush again to put it down.',
  complete: 'Nothing is missing.',
  missing: (count: number, white: boolean) => `${knights(count, white)} missing.`,
  spare: (count: number, white: boolean) => `${knights(count, white)} too many.`,
  noSquares: 'The board needs a square.',
  columns: 'Columns',
  rows: 'Rows',
  goalRule: 'The goal is',
  rules: { standard: 'Standard', swapped: 'Colours swapped', drawn: 'As drawn' },
  clear: 'Clear',
  cancel: 'Cancel',
  done: 'Done',
};

export const pictures = {
  start: 'Start',
  move: (step: number, move: string) => `Move ${step}: ${move}`,

  picturesTitle: 'Pictures',
  subjects: { position: 'Position', solution: 'Solution' },
  preview: (title: string) => `Preview: ${title}`,
  save: (format: string) => `Save ${format}`,
  cancelGif: 'Cancel GIF',
  saved: (file: string) => `Saved ${file}.`,
  notSaved: (file: string) => `${file} could not be made. Try again, or choose another format.`,
  play: 'Play the preview',
  pause: 'Pause the preview',
  showGoal: 'Show the goal',
  showCoordinates: 'Show coordinates',
  notSolved: 'There is no solution to play yet.',
  solve: 'Find one',
  noSolution: 'No solution was found, so there is nothing to play.',
  tooLong: (most: number) => `An animation holds at most ${some(most, 'move')}.`,

  snippetsTitle: 'Snippets',
  site: 'Address of this site',
  title: 'Title, for screen readers',
  mode: 'Mode',
  modes: { solve: 'Solution', play: 'Play', search: 'Search', diagram: 'Still diagram' },
  file: 'Picture for Markdown',
  autoplay: 'Start playing at once',
  editable: 'Let readers edit',
  doubts: {
    unreadable: 'Type a whole address, such as https://example.org/knights/.',
    local: 'This address works only on this computer. To publish a board, give a public one.',
    singleFile:
      'This page is a single file. The script and the iframe need the whole site: give the address of a copy of it.',
  },
  snippets: {
    script: { name: 'Script', help: 'For a page of your own.', copy: 'Copy script' },
    iframe: { name: 'Iframe', help: 'Where scripts are not allowed.', copy: 'Copy iframe' },
    markdown: {
      name: 'Markdown',
      help: 'For GitHub and wikis. Save the picture beside your document.',
      copy: 'Copy Markdown',
    },
  },
};

export const page = {
  languageName: 'English',
  title: 'Knight Puzzle',
  footer: 'Solved on your own device, by C++ compiled to WebAssembly. Nothing is sent anywhere.',
  tutorial: 'Tutorial: from BFS to IDA*',
  sections: 'Sections',
  tabs: {
    solve: 'Solution',
    play: 'Play',
    search: 'Search',
    graph: 'Graph',
    classics: 'Classics',
    judge: 'Judge',
  },
  language: 'Language',
  darkTheme: 'Dark theme',
  lightTheme: 'Light theme',
  unknownPart: (part: string) =>
    `The address has a part that this page does not know, and it was left out: “${part}”.`,

  fields: { position: 'Position', goal: 'Goal' },
  notation:
    '0 white, 1 black, * empty. Knights jump to an empty square, in any order, to reach the goal.',
  solve: 'Solve',
  load: 'Set up',
  examples: 'Examples',
  exampleNames: { first: 'Sample 1', second: 'Sample 2', hardest: 'Hardest' },
  shuffle: 'Shuffle',
  difficulty: 'Difficulty',
  newPuzzle: 'New puzzle',
  share: 'Share',
  copyLink: 'Copy link',
  copyPosition: 'Copy position',
  copyMoves: 'Copy moves',
  copied: 'Copied',
  notCopied: 'Not allowed',

  embed: 'Embed',
  options: 'Solver options',
  algorithm: 'Algorithm',
  heuristic: 'Lower bound for IDA*',
  heuristics: {
    pattern: 'Pattern tables',
    misplaced: 'Misplaced knights',
    matching: 'Cheapest matching',
  },
  maxMoves: 'Move limit',
  noLimit: 'None',
  otherGoal: 'Type another goal',
  optionsHelp:
    'Every algorithm gives a shortest solution. The textbook ones take far longer on a hard position, and stop at their budget.',

  howHard: 'How hard is it?',
  needsPosition: 'This needs a position that can be read.',
  harderThan: (percent: string) => `Harder than ${percent}% of all positions.`,
  offChart: 'This position cannot reach the goal, so it is not on the chart.',
  solutionCount: (count: bigint) => `It has ${some(count, 'shortest solution')}.`,
  thisPosition: (distance: number) => `This position: ${distance}`,
  layer: (distance: number, count: number) => `${distance} away: ${some(count, 'position')}`,
  censusCaption: (count: number, farthest: number) =>
    `Positions by their distance from the goal. In all, ${figure(count)} can reach it; the farthest is ${farthest} away.`,
  censusCut: (depth: number, reason: string) =>
    `Undecided: this board is too large to count past distance ${depth}. ${reason}.`,

  graphTitle: 'The board as a graph',
  graphLead:
    'A line joins two squares when a knight can jump between them. Untangled, the puzzle is one of sliding pieces along the lines.',
  graphLabel: 'Graph of knight moves',
  graphInvitation: 'Small boards show it best: a ring, and a line with one siding.',
  fold: 'Fold up',
  unfold: 'Unfold',

  galleryTitle: 'Classic knight puzzles',
  galleryLead:
    'In most, the two colours must change places. For any other board up to 8×8, open one and choose Edit.',
  classics: {
    guarini: [
      'Guarini’s puzzle',
      'From a chess manuscript that Paolo Guarini of Forlì wrote in 1512. Its eight outer squares form a ring.',
    ],
    cousin: [
      'Guarini’s impossible cousin',
      'A common sequel to Guarini’s: end with like colours at opposite corners. But knights on a ring cannot pass each other.',
    ],
    eleventhHour: [
      'The 11th Hour',
      'From the computer game of 1995. Its ten squares form a line with one siding.',
    ],
    seventhGuest: [
      'The 7th Guest',
      'The bathroom puzzle in the computer game of 1993: a full board, with every colour reversed.',
    ],
    crowded: [
      'Three by three, six knights',
      'Guarini’s board with two more knights. The ring is fuller, and yet the swap is shorter.',
    ],
    sixKnights: ['Six knights', 'Guarini’s puzzle grown by one rank and one knight a side.'],
    threeByFive: ['Three by five', 'Guarini’s swap on a longer board, from one end to the other.'],
    fourByFour: ['Four by four', 'Guarini’s swap with two full ranks, on the next square board.'],
    sixBySix: [
      'Six by six back ranks',
      'The swap of two ranks again, on a board with room to pass.',
    ],
    chessboard: [
      'Chessboard back ranks',
      'The same swap on the board of chess itself, with sixteen knights.',
    ],
  },

  judgeTitle: 'Check a judge solution',
  judgeLead:
    'Got “Wrong Answer”? Give an input and your program’s output, and find the smallest case that breaks it.',
  format: 'Judge',
  limit: (limit: number) => `Its limit is ${limit}.`,
  input: 'Input',
  inputHint: 'Paste or drop an input file',
  expected: 'Expected output',
  yourOutput: 'Your output',
  outputHint: 'Paste or drop your output',
  openFile: 'Open a file',
  clear: 'Clear',
  copy: 'Copy',
  download: 'Download',
  onlyStart: 'Only the start is shown.',
  unreadable: (name: string) => `${name} could not be read.`,
  tooLarge: (name: string, megabytes: number) =>
    `${name} is larger than ${megabytes} MB. The command “knights judge” takes any size.`,
  testSet: 'Test set',
  testSetHelp:
    'It has the solved board, both sides of the limit, and the empty square first and last in a row.',
  useTestSet: 'Use it here',
  downloadTests: 'Download its input',
  downloadAnswers: 'Download its answers',
  answering: 'Answering…',
  answered: (count: number) => `${some(count, 'case')} answered.`,
  allRight: (count: number) => `Every answer matches (${some(count, 'case')}).`,
  differing: (count: number, total: number) =>
    `Your output differs in ${figure(count)} of ${some(total, 'case')}.`,
  surplus: (count: number) => `It has ${some(count, 'line')} too many.`,
  filters: {
    differing: 'Differing',
    number: 'Wrong number',
    wording: 'Wording',
    spacing: 'Spacing',
    missing: 'No answer',
    all: 'All cases',
  },
  caseName: (number: number) => `Case ${number}`,
  caseFacts: (line: number, distance: number, past: boolean) =>
    `line ${line} · needs ${some(distance, 'move')}${past ? ', past the limit' : ''}`,
  right: 'Expected',
  yours: 'Yours',
  earlierCases: 'Earlier cases',
  laterCases: 'Later cases',
  caseRange: (first: number, last: number, total: number) =>
    `${figure(first)}–${figure(last)} of ${figure(total)}`,
};

const origin = (fromGoal: boolean) => (fromGoal ? 'the goal' : 'the start');

export const search = {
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
