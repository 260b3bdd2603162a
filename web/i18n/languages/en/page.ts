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
  graphInvitation: 'Small boards show it best: a ring, and a line with one siding.',
};
