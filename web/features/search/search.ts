/** The search mode: it keeps one search or comparison running for what the state asks for. */
import { html, nothing } from 'lit';
import type { Message } from '../../../wasm/types.ts';
import { editButton, warningsView } from '../../board/card.ts';
import type { Feature, Scene } from '../../board/scene.ts';
import { PuzzleError } from '../../solver/puzzle-error.ts';
import { configure, onScreen } from '../../state/actions.ts';
import { Call } from '../../state/call.ts';
import {
  errorOf,
  isEditing,
  type Puzzle,
  type State,
  screenOf,
  searchOf,
  showsOf,
} from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';
import { bestBound, type Choice, choiceOf, chooserView, subjectOf } from './choice.ts';
import { Comparison, comparisonView } from './comparison.ts';
import type { Size } from './layout.ts';
import { type Stage, searchWords } from './stage.ts';
import { searchStyles } from './styles.ts';
import { Viewing } from './viewing.ts';
import { watchView } from './watch.ts';

const FIRST_SPEED = 2;
const NARROWEST_CHART = 120;
/** How far a search goes, unseen, to be ready for printing. */
const MOST_IDLE_STEPS = 1_000_000;

/** What is on show. It stays until the next puzzle has been read, so nothing flickers. */
interface Showing {
  puzzle: Puzzle;
  choice: Choice;
  maxMoves: number | undefined;
  search: Viewing | Comparison;
  /** The screen's step and whether it plays, as the search and the state last agreed on them. */
  step?: string | undefined;
  playing?: boolean | undefined;
  announced?: boolean;
  reported?: Message | undefined;
}

class Watcher implements Effect {
  showing: Showing | undefined;
  size: Size | undefined;
  /** The solver's own answer, to set against the mistaken one. */
  readonly truth: Call<'solve'>;

  readonly #store: Store;
  readonly #ruler: ResizeObserver;
  #speed = FIRST_SPEED;
  /** Whether the state is on the screen, puzzle and search that `showing` is for. */
  #current = false;

  constructor(store: Store) {
    this.#store = store;
    this.truth = new Call('solve', store.redraw);
    this.#ruler = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      this.size = width >= NARROWEST_CHART ? { width, height } : undefined;
      store.redraw();
    });
  }

  get busy(): boolean {
    const search = this.showing?.search;
    return search instanceof Viewing && search.working;
  }

  readonly measure = (chart: Element | undefined): void => {
    this.#ruler.disconnect();
    if (chart) this.#ruler.observe(chart);
  };

  follow(): void {
    const { state, presence } = this.#store;
    const open = showsOf(state) === 'search' && presence !== 'detached' && !errorOf(state);
    // The changes that are made here come from the state, and must not be written back to it.
    this.#current = false;
    if (!open || !state.reading) {
      this.showing?.search.close();
      this.truth.follow(undefined);
      return;
    }
    const showing = this.#showingOf(state, state.reading);
    const { search, puzzle } = showing;
    const { settings, playing } = screenOf(state);
    if (search instanceof Viewing) {
      if (settings.step !== showing.step) search.goTo(Number(settings.step ?? 0));
      if (playing && !search.playing) search.play();
      if (!playing && search.playing) search.pause();
      Object.assign(showing, { step: settings.step, playing: Boolean(playing) });
    }
    const claimed = search instanceof Viewing && search.frame?.claim;
    this.truth.follow(claimed && { position: puzzle.start, goal: puzzle.goal });
    const isSmall = search instanceof Viewing && !playing && search.step <= MOST_IDLE_STEPS;
    search.hold(!(presence === 'visible' || (presence === 'idle' && isSmall)) || isEditing(state));
    this.#current = true;
  }

  #showingOf(state: State, puzzle: Puzzle): Showing {
    const choice = choiceOf(screenOf(state).settings, puzzle);
    const { maxMoves } = searchOf(state);
    const before = this.showing;
    if (before?.puzzle === puzzle && before.choice === choice && before.maxMoves === maxMoves) {
      return before;
    }
    if (before?.search instanceof Viewing) this.#speed = before.search.speed;
    before?.search.close();
    const search =
      choice === 'compare'
        ? new Comparison(subjectOf(puzzle, 'bfs', maxMoves), bestBound(puzzle), this.#onChange)
        : new Viewing(subjectOf(puzzle, choice, maxMoves), this.#speed, this.#onChange);
    this.showing = { puzzle, choice, maxMoves, search };
    return this.showing;
  }

  readonly #onChange = (): void => {
    const { showing } = this;
    const { announce, dispatch, redraw } = this.#store;
    redraw();
    if (!showing || !this.#current) return;
    const { search, choice } = showing;
    const { fault } = search;
    if (fault && fault !== showing.reported) announce('knight-error', new PuzzleError(fault));
    showing.reported = fault;
    if (!(search instanceof Viewing)) return;

    // What the mistaken search finds is no result.
    const result = choice !== 'count-empty' && search.frame?.result;
    if (result && !showing.announced) announce('knight-solved', result);
    showing.announced ||= Boolean(result);

    const [step, { playing }] = [search.step ? String(search.step) : undefined, search];
    const moved = step !== showing.step || playing !== showing.playing;
    Object.assign(showing, { step, playing });
    // Even with no action, the effects look again: the search may have made its claim.
    dispatch(...(moved ? [onScreen({ settings: { step }, playing })] : []));
  };
}

function contentView(scene: Scene, watcher: Watcher) {
  if (!watcher.showing) return html`<div class="waiting"></div>`;
  const { puzzle, choice, maxMoves, search } = watcher.showing;
  const { size, measure, truth } = watcher;
  const stage: Stage = {
    scene,
    words: searchWords(scene.language),
    puzzle,
    choice,
    maxMoves,
    configure(changes) {
      scene.dispatch(configure(changes));
      scene.store.announce('knight-configure', changes);
    },
  };
  const trouble = html`<div class="warning trouble"><p role="alert">${scene.say(search.fault)}</p>
    <button @click=${() => search.retry()}>${scene.words.retry}</button></div>`;
  return html`${chooserView(stage)}
    ${search.fault ? trouble : nothing}
    ${search instanceof Viewing ? watchView(stage, search, { size, measure }, truth.value) : comparisonView(stage, search)}`;
}

const view = (scene: Scene) =>
  html`<div class="card">
    <div class="search">
      ${contentView(scene, scene.store.effect(Watcher))}
      <div class="corner">${editButton(scene)}</div>
    </div>
    ${warningsView(scene)}
  </div>`;

export default { view, styles: searchStyles } satisfies Feature;
