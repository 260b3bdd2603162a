/** The rules, and new puzzles on the board in view. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueIn } from '../board/dom.ts';
import { progressView } from '../board/outcome.ts';
import type { Scene } from '../board/scene.ts';
import { type GoalAndRules, Maker } from '../features/editor/maker.ts';
import { configure } from '../state/actions.ts';
import { Call } from '../state/call.ts';
import { STANDARD_GOAL } from '../state/position.ts';
import { RULES } from '../state/settings.ts';
import { plainPuzzle } from '../state/solver.ts';
import { puzzleOf, rulesOf, type State, slice, solveOf } from '../state/state.ts';
import type { Effect, Store } from '../state/store.ts';
import { present } from './position-form.ts';
import { pageWords } from './words.ts';

/** What a census of the standard board finds, so that the first view need not take one. */
const STANDARD_FARTHEST = 39;
/** The nodes for a census that nobody asked for, and for one after the slider has been moved. */
const [GLANCE, SURVEY] = [500_000, 10_000_000];

const difficulty = slice('difficulty', 'reader', { moves: 12 });

const boardOf = (state: State): GoalAndRules => ({
  goal: state.reading?.goal ?? STANDARD_GOAL,
  rules: puzzleOf(state).rules,
});

/** The most moves that a puzzle is known to need on a board, and whether none needs more. */
interface Reach {
  most: number;
  complete?: boolean;
  /** The reader has moved the slider, which makes a longer census worth its time. */
  wanted?: boolean;
  /** The longer census has been taken. */
  surveyed?: boolean | undefined;
}

/** Finds how far each board reaches, and drops a puzzle that was being made for another. */
class Supply implements Effect {
  readonly maker: Maker;
  readonly #census: Call<'census'>;
  readonly #reaches = new Map<string, Reach>([
    [`${STANDARD_GOAL} free`, { most: STANDARD_FARTHEST, complete: true }],
  ]);
  readonly #store: Store;
  #puzzle = '';

  constructor(store: Store) {
    this.#store = store;
    this.maker = new Maker(store.redraw);
    this.#census = new Call('census', store.redraw);
  }

  /** That of the board in view. */
  get reach(): Reach {
    const { state } = this.#store;
    const key = `${boardOf(state).goal} ${rulesOf(state)}`;
    const reach = this.#reaches.get(key) ?? { most: 1 };
    this.#reaches.set(key, reach);
    return reach;
  }

  follow(): void {
    const { state, redraw } = this.#store;
    const { reach } = this;
    const puzzle = JSON.stringify([puzzleOf(state), boardOf(state)]);
    if (puzzle !== this.#puzzle) this.maker.stop();
    this.#puzzle = puzzle;
    // A puzzle with any solution lies at least as far as its lower bound.
    const { result, best = result } = solveOf(state);
    if (best?.moves) reach.most = Math.max(reach.most, best.lowerBound);

    // Where the complete table serves, the whole census is within the default budget.
    const survey = state.reading?.tables ? undefined : SURVEY;
    const due = state.reading && !state.view && !reach.complete && !reach.surveyed;
    const request = due && { ...boardOf(state), maxNodes: reach.wanted ? survey : GLANCE };
    this.#census.follow(request, ({ value }) => {
      reach.most = Math.max(reach.most, (value?.layers.length ?? 0) - 1);
      reach.complete = value?.status === 'solved';
      reach.surveyed = reach.wanted;
      redraw();
    });
  }
}

function rulesView({ state, language, dispatch }: Scene) {
  const words = pageWords(language);
  const choose = (event: Event) =>
    dispatch(configure({ rules: valueIn(event) === 'free' ? undefined : valueIn(event) }));
  return html`<div class="line">
    <label for="rules" class="lead">${words.rules}</label>
    <select id="rules" @change=${choose}>
      ${RULES.map((rules) => html`<option value=${rules} .selected=${live(rules === rulesOf(state))}>${words.ruleNames[rules]}</option>`)}
    </select>
  </div>`;
}

export function newPuzzleView(scene: Scene, element: Element) {
  const { state, store, dispatch } = scene;
  const words = pageWords(scene.language);
  const { maker, reach } = store.effect(Supply);
  const board = boardOf(state);
  const { most } = reach;
  const moves = Math.min(difficulty.of(state).moves, most);

  const open = async (start: string) => {
    dispatch(present(await plainPuzzle(start, board.goal, board.rules)));
    element.scrollIntoView({ block: 'nearest' });
  };
  const make = (length: number) => maker.make(board, length, open, state.reading?.start);
  const makeHardest = () => (reach.complete ? make(most) : maker.makeHardest(board, open));
  const slide = (event: Event) => {
    reach.wanted = true;
    dispatch(difficulty.set({ moves: Number(valueIn(event)) }));
  };

  return html`<div class="line">
      <label for="difficulty" class="lead">${words.difficulty}</label>
      <div class="slider">
        <input id="difficulty" type="range" min="1" max=${most} .value=${live(String(moves))}
          aria-valuetext=${scene.words.moves(moves)} @input=${slide}>
        <b aria-hidden="true">${scene.words.moves(moves)}</b>
      </div>
      <button @click=${() => make(moves)}>${words.newPuzzle}</button>
      <button @click=${makeHardest}>${words.hardest}</button>
      ${
        maker.progress
          ? html`<div class="wide line"><p class="muted working">${progressView(scene, maker.progress)}</p>
              <button @click=${maker.stop}>${scene.words.cancel}</button></div>`
          : nothing
      }
      ${maker.fault ? html`<p class="notice wide" role="alert">${words.notMade(scene.say(maker.fault))}</p>` : nothing}
    </div>
    ${rulesView(scene)}`;
}
