import { some } from './numbers.ts';

export default {
  counts: (parts: string[]) => `${parts.join('; ')}.`,
  countBy: {
    free: (count: number) => some(count, 'jump'),
    runs: (count: number) => `${count} if a run counts as one`,
    'white-first': (count: number) => `${count} in turns, White first`,
    'black-first': (count: number) => `${count} in turns, Black first`,
  },
};
