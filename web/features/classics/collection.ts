import type { Link } from '../../state/link.ts';

interface Classic {
  /** Where there is no `goal`, the colours are to be swapped. */
  puzzle: Link & { position: string };
  /** Where its story and its rules can be read. */
  source: { name: string; url: string };
}

const GUARINI = '1*1/***/0*0';
const CHESS_COM = {
  name: 'Zeitnot17, Chess.com',
  url: 'https://www.chess.com/blog/Zeitnot17/guarinis-problem-the-puzzle-of-the-four-knights',
};

export const CLASSICS = {
  guarini: { puzzle: { position: GUARINI }, source: CHESS_COM },
  fourFrogs: {
    puzzle: { position: GUARINI, rules: 'runs' },
    source: {
      name: 'Dudeney’s problem 341',
      url: 'https://bookofproofs.github.io/branches/fun/dudeney/chessboard-problems/dynamical-chess-puzzles/the-four-frogs-solution.html',
    },
  },
  cousin: { puzzle: { position: GUARINI, goal: '1*0/***/0*1' }, source: CHESS_COM },
  seventhGuest: {
    puzzle: { position: '00000/10000/11*00/11110/11111' },
    source: {
      name: 'Knights On A 5x5 Chessboard',
      url: 'http://members.iinet.net.au/~tmorrow/mathematics/knights/knights.html',
    },
  },
  eleventhHour: {
    puzzle: { position: '1xxx/***0/10*x/**xx' },
    source: {
      name: 'Allard’s Puzzling Times',
      url: 'http://allardspuzzlingtimes.blogspot.com/2018/03/crazy-knights.html',
    },
  },
  pinwheel: {
    puzzle: { position: 'x1xxx/x*x00/xx*xx/11x*x/xxx0x', rules: 'runs' },
    source: {
      name: 'perplexus.info, 2614',
      url: 'http://perplexus.info/show.php?pid=2614&cid=19468',
    },
  },
} satisfies Record<string, Classic>;
