import { some } from './numbers.ts';

const knights = (count: number, white: boolean) =>
  some(count, white ? 'white knight' : 'black knight');

export default {
  sides: { start: 'Start', goal: 'Goal' },
  brush: 'Brush',
  brushes: { '0': 'White', '1': 'Black', '*': 'Empty', x: 'Hole' },
  help: 'Click a square to change it, drag to swap two, or choose a brush. Keys: 0\u00a0white, 1\u00a0black, *\u00a0empty, x\u00a0hole.',
  brushHelp: 'Click squares to paint them. Choose the brush again to put it down.',
  solving: 'Solving…',
  solvable: (count: number) => `Solvable in ${some(count, 'move')}.`,
  unsolvable: (reason: string) => `Unsolvable. ${reason}.`,
  between: (least: number, most: number) => `Solvable in ${least} to ${most} moves.`,
  atLeast: (least: number) => `Too hard to tell quickly. It needs at least ${some(least, 'move')}.`,
  hardest: 'Hardest on this board',
  stop: 'Stop looking',
  noHardest: (reason: string) => `The hardest was not found. ${reason}.`,
  missing: (count: number, white: boolean) => `${knights(count, white)} missing.`,
  spare: (count: number, white: boolean) => `${knights(count, white)} too many.`,
  noSquares: 'The board needs a square.',
  columns: 'Columns',
  rows: 'Rows',
  goalRule: 'The goal is',
  rules: { standard: 'Standard', swapped: 'Colours swapped', drawn: 'As drawn' },
  moveRule: 'A move is',
  moveRules: {
    free: 'One jump',
    runs: 'A run of jumps by one knight',
    'white-first': 'One jump, in turns, White first',
    'black-first': 'One jump, in turns, Black first',
  },
  clear: 'Clear',
  cancel: 'Cancel',
  done: 'Done',
};
