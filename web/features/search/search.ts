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
  hasControl,
  isEditing,
  isTransient,
  type Puzzle,
  readPuzzleOf,
  type State,
  screenOf,
  searchOf,
  showsOf,
} from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';
import {
  type Choice,
  choiceOf,
  comparedOf,
  FEWEST_COMPARED,
  MOST_COMPARED,
  nameOf,
  subjectOf,
} from './choice.ts';
import { chooserView, lineupView } from './chooser.ts';
import { Comparison, comparisonView } from './comparison.ts';
import { Assessor, assessmentView, formulaField } from './formula.ts';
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
  /** Those of a comparison. There are none if its list is bad. */
  compared: Choice[] | undefined;
  maxMoves: number | undefined;
  formula: unknown;
  search: Viewing | Comparison;
  /** The screen's step and whether it plays, as the search and the state last agreed on them. */
  step?: string | undefined;
  playing?: boolean | undefined;
  announced?: boolean;
  reported?: Message | undefined;
}

type Wanted = Omit<Showing, 'search'>;

function isSame(a: Wanted, b: Wanted): boolean {
  const searches = ({ choice, compared }: Wanted) => compared?.map(nameOf).join() ?? nameOf(choice);
  const settings = ['puzzle', 'maxMoves', 'formula'] as const;
  return searches(a) === searches(b) && settings.every((name) => a[name] === b[name]);
}

function badSearches(language: string): PuzzleError {
  const message = searchWords(language).badSearches(FEWEST_COMPARED, MOST_COMPARED);
  return new PuzzleError({ code: 'bad-searches', message, params: { name: 'searches' } });
}

class Watcher implements Effect {
  showing: Showing | undefined;
  size: Size | undefined;
  /** The solver's own answer, to set against one that proves nothing. */
  readonly truth: Call<'solve'>;
  readonly assessor: Assessor;

  readonly #store: Store;
  readonly #ruler: ResizeObserver;
  #speed = FIRST_SPEED;
  /** Whether the state is on the screen, puzzle and search that `showing` is for. */
  #current = false;

  constructor(store: Store) {
    this.#store = store;
    this.truth = new Call('solve', store.redraw);
    this.assessor = new Assessor(store);
    this.#ruler = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      this.size = width >= NARROWEST_CHART ? { width, height } : undefined;
      store.redraw();
    });
  }

  get busy(): boolean {
    return Boolean(this.showing?.search.working);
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
      this.assessor.follow(undefined);
      return;
    }
    const showing = this.#showingOf(state, state.reading);
    const { search, choice } = showing;
    const { settings, playing } = screenOf(state);
    if (search instanceof Viewing) {
      if (settings.step !== showing.step) search.goTo(Number(settings.step ?? 0));
      if (playing && !search.playing) search.play();
      if (!playing && search.playing) search.pause();
      Object.assign(showing, { step: settings.step, playing: Boolean(playing) });
    }
    const { claim, result } = (search instanceof Viewing && search.frame) || {};
    this.truth.follow((Boolean(claim) || result?.status === 'found') && readPuzzleOf(state));
    const { formula, goal, rules } = subjectOf(state, showing.puzzle, choice);
    const assessed = formula && search instanceof Viewing && presence === 'visible';
    this.assessor.follow(assessed ? { formula, goal, rules } : undefined);
    const isSmall = search instanceof Comparison || (!playing && search.step <= MOST_IDLE_STEPS);
    search.hold(!(presence === 'visible' || (presence === 'idle' && isSmall)) || isEditing(state));
    this.#current = true;
  }

  #showingOf(state: State, puzzle: Puzzle): Showing {
    const choice = choiceOf(state, puzzle);
    const comparing = screenOf(state).settings.experiment === 'compare';
    const compared = comparing ? comparedOf(state, puzzle) : undefined;
    const { maxMoves, formula } = searchOf(state);
    const before = this.showing;
    const wanted = { puzzle, choice, compared, maxMoves, formula };
    if (before && isSame(before, wanted)) return before;

    if (before?.search instanceof Viewing) this.#speed = before.search.speed;
    before?.search.close();
    const contestants = compared?.map((each) => ({
      choice: each,
      subject: subjectOf(state, puzzle, each),
    }));
    const search = contestants
      ? new Comparison(contestants, this.#onChange)
      : new Viewing(subjectOf(state, puzzle, choice), this.#speed, this.#onChange);
    if (compared?.length === 0) this.#store.announce('knight-error', badSearches('en'));
    this.showing = { ...wanted, search };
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
    const result = choice.estimate !== 'count-empty' && search.frame?.result;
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
  const { puzzle, choice, compared, maxMoves, search } = watcher.showing;
  const { size, measure, truth, assessor } = watcher;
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
  const fault = compared?.length === 0 ? badSearches(scene.language) : search.fault;
  const again = html`<button @click=${() => search.retry()}>${scene.words.retry}</button>`;
  const tabs = hasControl(scene.state, 'tabs');
  const hasFormula = (compared ?? [choice]).some(({ estimate }) => estimate === 'formula');
  const content = () =>
    search instanceof Comparison
      ? comparisonView(stage, search)
      : html`${hasFormula ? assessmentView(stage, assessor) : nothing}
        ${watchView(stage, search, { size, measure }, truth.value)}`;

  return html`${tabs ? chooserView(stage, search instanceof Comparison) : nothing}
    ${tabs && compared ? lineupView(stage, compared) : nothing}
    ${hasFormula ? formulaField(stage) : nothing}
    ${fault ? html`<div class="warning trouble"><p role="alert">${scene.say(fault)}</p>${isTransient(fault) ? again : nothing}</div>` : nothing}
    ${fault && !isTransient(fault) ? nothing : content()}`;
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
