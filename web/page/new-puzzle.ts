import { html, nothing } from 'lit';
import { valueIn } from '../board/dom.ts';
import { progressView } from '../board/outcome.ts';
import type { Scene } from '../board/scene.ts';
import { Call } from '../state/call.ts';
import { type Cell, HOLE, mapCells, STANDARD_GOAL, squaresOf } from '../state/position.ts';
import { SAMPLE, type Settings } from '../state/settings.ts';
import { plainPuzzle } from '../state/solver.ts';
import { type Puzzle, puzzleOf, slice } from '../state/state.ts';
import type { Effect, Store } from '../state/store.ts';
import { present } from './position-form.ts';
import { pageWords } from './words.ts';

const EXAMPLES = {
  first: SAMPLE,
  second: '01011/110*1/01110/01010/00100',
  hardest: '00100/*0001/11100/11010/11101',
};
const HARDEST = 39;

const randomBelow = (limit: number) => Math.floor(Math.random() * limit);

function shuffled(position: string): string {
  const cells = squaresOf(position).flatMap(({ cell }) => (cell === HOLE ? [] : cell));
  return mapCells(position, ({ cell }) =>
    cell === HOLE ? cell : (cells.splice(randomBelow(cells.length), 1)[0] as Cell),
  );
}

const difficulty = slice('difficulty', 'reader', { moves: 12 });

/** Draws a puzzle on the board in view, and gives up if the reader opens another meanwhile. */
class Drawing implements Effect {
  readonly call: Call<'generate'>;
  readonly #store: Store;
  #puzzle: Puzzle | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.call = new Call('generate', store.redraw);
  }

  follow(): void {
    const { reading } = this.#store.state;
    if (reading !== this.#puzzle) this.call.reset();
    this.#puzzle = reading;
  }
}

/** Examples, a shuffle, and a puzzle of a chosen difficulty. The last two keep the board and goal. */
export function newPuzzleView(scene: Scene, board: Element) {
  const { state, store, dispatch } = scene;
  const words = pageWords(scene.language);
  const generation = store.effect(Drawing).call;
  const { moves } = difficulty.of(state);
  const goal = state.reading?.goal ?? STANDARD_GOAL;
  const { rules } = puzzleOf(state);
  const drawn = { moves, goal, rules };
  const open = (puzzle: Settings) => {
    dispatch(present(puzzle));
    board.scrollIntoView({ block: 'nearest' });
  };
  const openStart = async (position?: string) =>
    position && open(await plainPuzzle(position, goal, rules));
  const generate = () =>
    generation.start({ ...drawn, seed: randomBelow(2 ** 31) }, ({ value }) =>
      openStart(value?.positions[0]),
    );
  const slide = (event: Event) => dispatch(difficulty.set({ moves: Number(valueIn(event)) }));

  return html`<div class="line" role="group" aria-labelledby="examples">
        <span id="examples" class="lead">${words.examples}</span>
        ${(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map(
          (name) =>
            html`<button @click=${() => open({ position: EXAMPLES[name] })}>${words.exampleNames[name]}</button>`,
        )}
        <button @click=${() => openStart(shuffled(goal))}>${words.shuffle}</button>
      </div>
      <div class="line">
        <label for="difficulty" class="lead">${words.difficulty}</label>
        <input id="difficulty" type="range" min="1" max=${HARDEST} .value=${String(moves)} @input=${slide}>
        <b class="figure" aria-hidden="true">${moves}</b>
        ${
          generation.progress && generation.running
            ? html`<button @click=${() => generation.reset()}>${scene.words.cancel}</button>
                <p class="muted wide">${progressView(scene, generation.progress)}</p>`
            : html`<button @click=${generate}>${words.newPuzzle}</button>`
        }
        ${generation.error ? html`<p class="notice wide" role="alert">${scene.say(generation.error)}</p>` : nothing}
      </div>`;
}
