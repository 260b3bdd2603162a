import {
  applyMove,
  BLACK,
  type Cell,
  cellAt,
  EMPTY,
  HOLE,
  mapCells,
  STANDARD_GOAL,
  sizeOf,
  WHITE,
} from './position.ts';

export type GoalRule = 'standard' | 'swapped' | 'drawn';
export type Side = 'start' | 'goal';

export const countOf = (position: string, cell: Cell): number => position.split(cell).length - 1;

const SWAPPED: Partial<Record<Cell, Cell>> = { [WHITE]: BLACK, [BLACK]: WHITE };
const swapColours = (position: string) => mapCells(position, ({ cell }) => SWAPPED[cell] ?? cell);

export function isFullFiveByFive(position: string): boolean {
  const { columns, rows } = sizeOf(position);
  return columns === 5 && rows === 5 && !position.includes(HOLE);
}

/** The goal that the core assumes when none is given. */
export function defaultGoal(start: string): string {
  const twelveEach = countOf(start, WHITE) === 12 && countOf(start, BLACK) === 12;
  return isFullFiveByFive(start) && twelveEach ? STANDARD_GOAL : swapColours(start);
}

/** `goal`, unless the core would assume it for `start` anyway. */
export const goalToState = (start: string, goal: string): string | undefined =>
  goal === defaultGoal(start) ? undefined : goal;

/** Grows or shrinks at the top and the right, so that every square keeps its name. */
function resize(position: string, columns: number, rows: number): string {
  const kept = position.split('/').slice(-rows);
  return [...Array(rows - kept.length).fill(''), ...kept]
    .map((row) => row.slice(0, columns).padEnd(columns, EMPTY))
    .join('/');
}

/** A puzzle being drawn. Start and goal always have the same squares; their knights may differ. */
export class Draft {
  start: string;
  #rule: GoalRule;
  #drawn: string;

  constructor(start: string, goal: string) {
    this.start = start;
    this.#drawn = goal;
    if (goal === STANDARD_GOAL) this.#rule = 'standard';
    else this.#rule = goal === swapColours(start) ? 'swapped' : 'drawn';
  }

  get rules(): GoalRule[] {
    return isFullFiveByFive(this.start) ? ['standard', 'swapped', 'drawn'] : ['swapped', 'drawn'];
  }

  get rule(): GoalRule {
    return this.rules.includes(this.#rule) ? this.#rule : 'swapped';
  }

  set rule(rule: GoalRule) {
    this.#drawn = this.goal;
    this.#rule = rule;
  }

  get goal(): string {
    return { standard: STANDARD_GOAL, swapped: swapColours(this.start), drawn: this.#drawn }[
      this.rule
    ];
  }

  /** How many of `cell` the board on `side` needs, to agree with the other one. */
  wanted(side: Side, cell: Cell): number {
    if (this.rule !== 'swapped' || cell === EMPTY)
      return countOf(side === 'start' ? this.goal : this.start, cell);
    return Math.max(countOf(this.start, WHITE), countOf(this.start, BLACK));
  }

  get complete(): boolean {
    const agree = ([WHITE, BLACK] as const).every(
      (cell) => countOf(this.start, cell) === countOf(this.goal, cell),
    );
    return agree && /[01*]/.test(this.start);
  }

  paint(side: Side, square: string, cell: Cell): void {
    const put = (value: Cell) => (position: string) =>
      mapCells(position, (old) => (old.name === square ? value : old.cell));
    if (cell === HOLE || cellAt(this.start, square) === HOLE)
      this.#changeBoth(put(cell === HOLE ? HOLE : EMPTY));
    if (cell !== HOLE) this.#change(side, put(cell));
  }

  exchange(side: Side, from: string, to: string): void {
    if (cellAt(this.start, to) !== HOLE)
      this.#change(side, (position) => applyMove(position, `${from}-${to}`));
  }

  clear(side: Side): void {
    this.#change(side, (position) => position.replace(/[01]/g, EMPTY));
  }

  resize(columns: number, rows: number): void {
    this.#changeBoth((position) => resize(position, columns, rows));
  }

  #change(side: Side, change: (position: string) => string): void {
    if (side === 'start') {
      this.start = change(this.start);
    } else {
      this.rule = 'drawn';
      this.#drawn = change(this.#drawn);
    }
  }

  #changeBoth(change: (position: string) => string): void {
    this.start = change(this.start);
    this.#drawn = change(this.#drawn);
  }
}
