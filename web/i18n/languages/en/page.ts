import { figure, some } from './numbers.ts';

export default {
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
