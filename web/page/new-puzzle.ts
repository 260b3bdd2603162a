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
import { puzzleOf, rulesOf, type State, slice, turnOf } from '../state/state.ts';
import type { Effect, Store } from '../state/store.ts';
import { present } from './position-form.ts';
import { pageWords } from './words.ts';

/** What a census of the standard board finds, so that the first view need not take one. */
const STANDARD_FARTHEST = 39;
/** A census that nobody asked for stops here: it covers a small board, in a moment. */
const GLANCE = { maxNodes: 500_000 };

const difficulty = slice('difficulty', 'reader', { moves: 12 });
/** Whether the reader has reached for the slider, which makes a whole census worth its time. */
const slider = slice('slider', 'puzzle', { touched: false });

const boardOf = (state: State): GoalAndRules => ({
  goal: state.reading?.goal ?? STANDARD_GOAL,
  rules: puzzleOf(state).rules,
});
const isStandard = (state: State) => boardOf(state).goal === STANDARD_GOAL && !turnOf(state);

/** Finds how far the board in view reaches, and drops a puzzle that was being made for another. */
class Supply implements Effect {
  readonly maker: Maker;
  readonly #glance: Call<'census'>;
  readonly #census: Call<'census'>;
  readonly #store: Store;
  #puzzle: unknown;

  constructor(store: Store) {
    this.#store = store;
    this.maker = new Maker(store.redraw);
    this.#glance = new Call('census', store.redraw);
    this.#census = new Call('census', store.redraw);
  }

  /** The most moves that a puzzle is known to need here, and whether none needs more. */
  get reach(): { most: number; complete: boolean } | undefined {
    if (isStandard(this.#store.state)) return { most: STANDARD_FARTHEST, complete: true };
    const census = this.#census.value ?? this.#glance.value;
    return census && { most: census.layers.length - 1, complete: census.status === 'solved' };
  }

  follow(): void {
    const { state } = this.#store;
    if (state.reading !== this.#puzzle) this.maker.stop();
    this.#puzzle = state.reading;
    const board = state.reading && !isStandard(state) && boardOf(state);
    this.#glance.follow(board && { ...board, ...GLANCE });
    const more =
      slider.of(state).touched && !state.view && this.#glance.value?.status === 'undecided';
    this.#census.follow(more && board);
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
  const most = Math.max(1, reach?.most ?? difficulty.of(state).moves);
  const moves = Math.min(difficulty.of(state).moves, most);

  const open = async (start: string) => {
    dispatch(present(await plainPuzzle(start, board.goal, board.rules)));
    element.scrollIntoView({ block: 'nearest' });
  };
  const make = (length: number) => maker.make(board, length, open, state.reading?.start);
  const makeHardest = () => (reach?.complete ? make(reach.most) : maker.makeHardest(board, open));
  const slide = (event: Event) =>
    dispatch(difficulty.set({ moves: Number(valueIn(event)) }), slider.set({ touched: true }));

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
