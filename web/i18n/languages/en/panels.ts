import { figure, some } from './numbers.ts';

export default {
  algorithm: 'Algorithm',
  heuristic: 'Lower bound',
  heuristics: {
    pattern: 'Pattern tables',
    misplaced: 'Misplaced knights',
    matching: 'Cheapest matching',
  },
  maxMoves: 'Move limit',
  noLimit: 'None',
  otherGoal: 'Type another goal',
  optionsHelp:
    'Automatic is the quickest. The textbook searches take far longer on a hard position, and greedy and depth-first may not find the shortest solution.',

  harderThan: (percent: string) => `Harder than ${percent}% of all positions.`,
  offChart: 'This position cannot reach the goal, so it is not on the chart.',
  solutionCount: (count: bigint) => `It has ${some(count, 'shortest solution')}.`,
  thisPosition: (distance: number) => `This position: ${distance}`,
  layer: (distance: number, count: number) => `${distance} away: ${some(count, 'position')}`,
  censusCaption: (count: number, farthest: number) =>
    `Positions by their distance from the goal. In all, ${figure(count)} can reach it; the farthest is ${farthest} away.`,
  censusCut: (depth: number, reason: string) =>
    `This board is too large to count past distance ${depth}. ${reason}.`,
};
