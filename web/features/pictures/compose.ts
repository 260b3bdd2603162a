/** Lays out the two pictures: a position, and a line of moves that plays in a loop. */
import { elementWords } from '../../i18n/element-words.ts';
import { sizeOf } from '../../state/position.ts';
import { type Group, type Picture, roundedBox, type Shape, type Text } from './picture.ts';
import { type Block, boardBlock, durationOf, PAINTS, spanOf } from './shapes.ts';
import { pictureWords } from './words.ts';

export interface Look {
  /** What stands in for the picture where it cannot be seen. */
  title: string;
  language: string;
  /** Shown too, if it is given. */
  goal: string | undefined;
  coordinates: boolean;
}

const PADDING = 22;
const ZOOM = 0.7;
const ARROW_WIDTH = 108;
const GOAL_SIDE = 130;
/** The least room that the words above an animation need. */
const WORDS_WIDTH = 280;

const place = ({ shapes }: Block, x: number, y: number, scale = 1): Group => ({
  shapes,
  pose: { x, y, scale },
});

/** Large boards are drawn smaller, so their words grow to make up for it. */
function growthOf(position: string): number {
  const { columns, rows } = sizeOf(position);
  return Math.sqrt(Math.max(columns, rows, 5) / 5);
}

function onPaper(content: Block, position: string, { title, language }: Look) {
  const [width, height] = [content.width + 2 * PADDING, content.height + 2 * PADDING];
  const paper = {
    path: roundedBox(1, 1, width - 2, height - 2, 18),
    fill: PAINTS.paper,
    stroke: { colour: PAINTS.line, width: 1.5 },
  };
  const shapes = [place(content, PADDING, PADDING)];
  return { title, language, width, height, paper, shapes, zoom: ZOOM / growthOf(position) };
}

/** Two boards of one size, with an arrow from the first to the second. */
function sideBySide(left: Block, right: Block, middle: number): Block {
  const arrow = {
    path: `M${left.width + 30} ${middle}h48m-18 -18l18 18l-18 18`,
    stroke: { colour: PAINTS.accent, width: 8 },
  };
  return {
    width: left.width + ARROW_WIDTH + right.width,
    height: left.height,
    shapes: [...left.shapes, arrow, place(right, left.width + ARROW_WIDTH, 0)],
  };
}

export function positionPicture(position: string, look: Look): Picture {
  const { goal, coordinates } = look;
  const board = boardBlock(position, [], coordinates);
  const middle = boardBlock(position, [], false).height / 2;
  const content = goal ? sideBySide(board, boardBlock(goal, [], coordinates), middle) : board;
  const description = goal ? `${position} → ${goal}` : position;
  return { ...onPaper(content, position, look), description, duration: 0 };
}

/** As above the live board: the count of moves, the move being made, and a small goal. */
function heading(moves: readonly string[], { goal, language }: Look, width: number): Block {
  const { moves: counted, goal: goalName } = elementWords(language);
  const words = pictureWords(language);
  const note = (text: string, x: number, y: number): Text => ({
    text,
    x,
    y,
    size: 26,
    fill: PAINTS.muted,
  });
  const notes = [words.start, ...moves.map((move, index) => words.move(index + 1, move))];
  const shapes: Shape[] = [
    { text: counted(moves.length), x: 0, y: 26, size: 44, fill: PAINTS.ink, bold: true },
    ...notes.map((text, step) => ({ during: spanOf(step, moves), shapes: [note(text, 0, 76)] })),
  ];
  if (!goal) return { width, height: 108, shapes };

  const board = boardBlock(goal, [], false);
  const scale = GOAL_SIDE / Math.max(board.width, board.height);
  const centre = width - Math.max(board.width * scale, 56) / 2;
  const bottom = board.height * scale;
  shapes.push(place(board, centre - (board.width * scale) / 2, 0, scale), {
    ...note(goalName, centre, bottom + 15),
    size: 20,
    centred: true,
  });
  return { width, height: Math.max(bottom + 38, 108), shapes };
}

export function solutionPicture(start: string, moves: readonly string[], look: Look): Picture {
  const board = boardBlock(start, moves, look.coordinates);
  const growth = growthOf(start);
  const width = Math.max(board.width, (WORDS_WIDTH + (look.goal ? GOAL_SIDE : 0)) * growth);
  const head = heading(moves, look, width / growth);
  const top = head.height * growth;
  const shapes = [place(head, 0, 0, growth), place(board, (width - board.width) / 2, top)];
  return {
    ...onPaper({ width, height: top + board.height, shapes }, start, look),
    description: `${start}: ${moves.join(' ')}`,
    duration: durationOf(moves),
  };
}
