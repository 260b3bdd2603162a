/** The node in view: its board, and the numbers that decide its fate. */
import { html, nothing } from 'lit';
import type { Frame, SearchNode, Waves } from '../../../wasm/watch/types.ts';
import { isKnight, moveBetween, wrongSquares } from '../../game/position.ts';
import type { Marks } from '../../views/board-marks.ts';
import { goalView } from '../../views/game-view.ts';
import { limitOf } from '../tree-layout.ts';
import type { Viewing } from '../viewing.ts';
import { sideOf } from '../wave-layout.ts';
import type { Stage } from './stage.ts';

/** Jumps are shown up to this many steps a second. */
const ANIMATED_SPEED = 5;

/** For drawing alone: h itself comes from the search. */
export function misplacedMarks({ words, choice }: Stage, position: string, goal: string): Marks {
  const counted = wrongSquares(position, goal).filter(
    (square) => isKnight(square) || choice === 'count-empty',
  );
  return Object.fromEntries(
    counted.map(({ name }) => [name, { shape: 'selected', says: words.misplaced }]),
  );
}

function boundNote(stage: Stage, { position, h = 0 }: SearchNode, marked: number): string {
  const { words, choice, puzzle } = stage;
  if (choice === 'misplaced') return words.misplacedNote(marked, h);
  if (choice === 'count-empty') {
    return words.mistakenNote(h) + (moveBetween(position, puzzle.goal) ? words.overestimate : '');
  }
  if (choice === 'pattern' || choice === 'matching')
    return words.strongNote(words.bounds[choice], h, marked);
  return words.noBoundNote;
}

const dial = (name: string, value: number | string, kind = '') =>
  html`<span class="dial ${kind}"><small>${name}</small> <b>${value}</b></span>`;

function sumView({ words }: Stage, frame: Frame, { g, h = 0, cut }: SearchNode) {
  return html`${dial('g', g)} + ${dial('h', h)} = ${dial('f', g + h, cut ? 'over' : '')}
    <span class=${cut ? 'over' : ''}>${cut ? '>' : '≤'}</span> ${dial(words.limit, limitOf(frame))}`;
}

function heldView({ words }: Stage, { sides, memory }: Waves) {
  const seen = sides.reduce((sum, side) => sum + side.seen, 0);
  return html`${dial(words.seen, words.figure(seen), 'long')} ${dial(words.memory, words.bytes(memory), 'long')}`;
}

export function nodeView(stage: Stage, viewing: Viewing) {
  const { scene, puzzle, words } = stage;
  const { frame, shown, playing, speed } = viewing;
  const position = shown?.position ?? puzzle.start;
  const counts = frame?.tree && stage.choice !== 'no-bound';
  const marks = counts ? misplacedMarks(stage, position, puzzle.goal) : {};
  const duration =
    playing && speed > ANIMATED_SPEED ? 0 : Math.min(300, playing ? 700 / speed : 300);
  const note = frame?.tree && shown ? boundNote(stage, shown, Object.keys(marks).length) : '';

  return html`<knight-board class="node" explorable .position=${position} .marks=${marks}
      .duration=${duration} .language=${scene.language}></knight-board>
    <p class="dials">
      ${frame?.tree && shown ? sumView(stage, frame, shown) : nothing}
      ${frame?.waves ? heldView(stage, frame.waves) : nothing}
    </p>
    <div class="aside">
      ${goalView(scene)}
      <p class="muted">${frame?.waves && shown ? words.waveNode(undefined, shown.g, sideOf(shown) === 1) : note}</p>
    </div>`;
}
