import { html, nothing, render } from 'lit';
import type { Algorithm, Heuristic, Rules, SolveResult } from '../../wasm/types.ts';
import { cardStyles } from '../board/card-styles.ts';
import { adopt, css, DrawnElement, keepingFocus, type Styles } from '../board/dom.ts';
import { prefersStillness } from '../board/drawing.ts';
import { sceneOf } from '../board/scene.ts';
import { guardSecondClick } from '../board/second-click.ts';
import { controlStyles, knightStyles, palette } from '../board/theme.ts';
import { revealCurrentMove } from '../board/transport.ts';
import { autoplay, configure, onScreen, pause, replay, setUp } from '../state/actions.ts';
import { announceChange, type BoardState, boardStateOf } from '../state/events.ts';
import {
  CHOSEN,
  collect,
  differing,
  type Experiment,
  type Mode,
  NAMES,
  type Name,
  namesOf,
  SETTINGS,
} from '../state/settings.ts';
import { Solver } from '../state/solver.ts';
import {
  type Action,
  type Estimate,
  isEditing,
  lineOf,
  modeOf,
  type State,
  screenOf,
  settingsOf,
} from '../state/state.ts';
import { Store } from '../state/store.ts';
import { attributeOf, mirrorAttributes, propertyName, writeAttribute } from './attributes.ts';
import { featureOf } from './modes.ts';
import { prepareForPrint } from './printing.ts';
import { keepOwnInput, languageOf, watchSurroundings } from './surroundings.ts';

const hostStyles = css`
  :host { display: block; width: 100%; max-width: 920px; }
  :host([mode='diagram']) { max-width: 320px; }
  :host([experiment='compare']) { --_wait: 35em; }
  :host([mode='graph']) { --_wait: 30em; }
  :host([hidden]) { display: none; }

  /* It asks for 20em where its container would shrink to fit it, and yet fits a narrower one. */
  .fit { display: grid; grid-template-columns: minmax(0, 1fr); }
  @media print { :host { break-inside: avoid; } }

  /* The host page's rules can reach the host element, so inheritance is cut one level down. */
  .root {
    all: initial;
    display: block;
    container-type: inline-size;
    contain-intrinsic-inline-size: 20em;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    color: var(--_text);
    font-family: var(--knight-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    line-height: 1.4;
  }
  .root:has(> .diagram) { color: inherit; }
`;
const STYLES = [palette, controlStyles, knightStyles, cardStyles, hostStyles];

const stores = new WeakMap<KnightPuzzle, Store>();

const dresses = new WeakMap<KnightPuzzle, Styles>();

/** Adds the page's own styles to its board, after all others. */
export const dress = (element: KnightPuzzle, styles: Styles) => dresses.set(element, styles);

/** The store behind a board. The page is drawn from that of its own board. */
export const storeOf = (element: KnightPuzzle) => stores.get(element) as Store;

/**
 * A knight-swap puzzle: its board, its goal and a shortest solution.
 *
 * @tag knight-puzzle
 * @fires knight-ready - The position has been read. The detail is `state`.
 * @fires knight-solved - A search has ended. The detail is its result.
 * @fires knight-move - The board has stepped. The detail has `move`, `position` and `step`.
 * @fires knight-error - An attribute is bad or the solver failed. The detail is the error.
 * @fires knight-edit - The reader has drawn a new puzzle. The detail has `position` and `goal`.
 * @fires knight-won - The reader's own move has reached the goal. The detail has `moves`, `distance` and `hints`.
 * @fires knight-assessed - In `search` mode, a formula has been tried on every position. The detail is the verdict.
 * @fires knight-configure - The reader has chosen another search. The detail has the attributes.
 */
export class KnightPuzzle extends DrawnElement {
  static observedAttributes: string[] = [...NAMES];

  /** The start, in any notation that the solver reads. */
  declare position: string;
  /** The position to reach, if it is not the default one. */
  declare goal: string | undefined;
  /** What counts as a move: any jump, a run of them, or a jump by each colour in turn. */
  declare rules: Rules;
  declare mode: Mode;
  declare algorithm: Algorithm;
  declare heuristic: Heuristic | undefined;
  /** The search gives up past this many moves. */
  declare maxMoves: number | undefined;
  /** Plays the solution as soon as there is one. */
  declare autoplay: boolean;
  /** Lets the reader draw another puzzle. */
  declare editable: boolean;
  /** The author's own moves, shown in place of the solver's: `b1-c3 {A comment.} d2-b1`. */
  declare moves: string | undefined;
  /** Squares to mark: `b1 c3`. */
  declare highlight: string | undefined;
  /** Arrows between squares: `b1-c3 a1-b3`. */
  declare arrows: string | undefined;
  /** Texts of up to four characters on squares: `b1:1 c3:A`. */
  declare labels: string | undefined;
  /** The parts to show, by name, or `none`. `+hint -moves` changes the mode's own. */
  declare controls: string | undefined;
  /** In `search` mode: IDA* with no bound or a mistaken one, or several searches side by side. */
  declare experiment: Experiment | undefined;
  /** The searches to compare: `bfs,ida:misplaced,astar:pattern`. */
  declare searches: string | undefined;

  readonly #store = new Store();
  /** Attributes set since the state last took them in. Several set together make one change. */
  readonly #changed = new Set<Name>(['position']);
  /** The attributes and the state are being made to agree, so neither answers the other. */
  #syncing = false;
  /** Events of work that was done unseen, which wait until the board is seen or used. */
  #held: Event[] = [];
  /** A function given as `formula`, until the state takes it in. */
  #estimate: Estimate | undefined;
  #stopWatching: (() => void) | undefined;
  #revealed: string | undefined;

  constructor() {
    super();
    const store = this.#store;
    stores.set(this, store);
    keepOwnInput(this.renderRoot);
    this.addEventListener('click', guardSecondClick, true);
    store.announce = (type, detail) => {
      this.#held.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      if (store.presence !== 'idle') this.#fireEvents();
    };
    store.subscribe((before, after) => {
      this.requestUpdate();
      if (store.presence === 'visible') this.#fireEvents();
      if (before === after) return;
      if (!this.#syncing) this.#writeAttributes(before, after);
      announceChange(before, after, store.announce);
    });
  }

  /** How many of the moves have been made, or the step of a search. It follows the board. */
  get step(): number {
    const state = this.#readAttributes();
    const line = lineOf(state);
    return line.moves.length > 0 ? line.step : Number(settingsOf(state).step ?? 0);
  }

  set step(step: number | undefined) {
    writeAttribute(this, 'step', step);
  }

  /** The reader's own estimate: a formula's text, or a function from a position's text to a number. */
  get formula(): string | Estimate | undefined {
    return this.getAttribute('formula') ?? screenOf(this.#readAttributes()).estimate;
  }

  set formula(formula: string | Estimate | undefined) {
    this.#estimate = typeof formula === 'function' ? formula : undefined;
    writeAttribute(this, 'formula', this.#estimate ? undefined : formula);
    this.attributeChangedCallback('formula');
  }

  /** What the board shows now, once its position has been read. */
  get state(): BoardState | undefined {
    return boardStateOf(this.#readAttributes());
  }

  /** Solves at full speed in any mode, even out of sight, or joins the search under way. */
  async solve(): Promise<SolveResult> {
    this.#readAttributes();
    if (this.#store.presence === 'idle') this.#store.presence = 'hidden';
    this.#fireEvents();
    return this.#store.effect(Solver).solve();
  }

  attributeChangedCallback(name: string): void {
    if (this.#syncing) return;
    this.#changed.add(name as Name);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    // A property that was set before the element was defined hides the class's accessor.
    for (const name of NAMES.map(propertyName)) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    super.connectedCallback();
    this.#stopWatching = watchSurroundings(this, this.#store);
  }

  disconnectedCallback(): void {
    this.#stopWatching?.();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.isConnected || this.#store.setPresence('detached'));
  }

  /** Later, so that a listener may change the board that it is hearing from. */
  #fireEvents(): void {
    for (const event of this.#held.splice(0)) queueMicrotask(() => this.dispatchEvent(event));
  }

  /** Brings the state up to date with the attributes, and gives it. */
  #readAttributes(): State {
    const store = this.#store;
    const changed = [...this.#changed];
    if (changed.length === 0) return store.state;
    this.#changed.clear();
    const settings = collect(NAMES, (name) => attributeOf(this, name));
    const plays = settings.autoplay !== undefined && !prefersStillness();
    const actions: Action[] = [];
    if (changed.every((name) => SETTINGS[name].live)) {
      actions.push(configure(Object.fromEntries(changed.map((name) => [name, settings[name]]))));
      if (changed.includes('autoplay')) actions.push(plays ? replay : pause);
    } else {
      const { estimate } = changed.includes('formula')
        ? { estimate: this.#estimate }
        : screenOf(store.state);
      this.#estimate = undefined;
      actions.push(setUp(settings), onScreen({ estimate }), plays ? autoplay : pause);
      this.#held = [];
      if (this.isConnected) prepareForPrint(this, store);
    }
    this.#syncing = true;
    store.dispatch(...actions);
    this.#syncing = false;
    return store.state;
  }

  /**
   * Writes a puzzle, mode or search that the reader chose. Steps and moves alone are not written,
   * or a host that then set another `position` would find them applied to it.
   */
  #writeAttributes(before: State, after: State): void {
    const settings = settingsOf(after);
    const chosen = differing(settingsOf(before), settings, CHOSEN);
    if (chosen.length === 0) return;
    this.#syncing = true;
    for (const name of [...chosen, ...namesOf('place')]) writeAttribute(this, name, settings[name]);
    this.#syncing = false;
  }

  protected draw(): void {
    const root = this.renderRoot;
    const closing = !isEditing(this.#readAttributes()) && root.querySelector('.editor');
    const scene = sceneOf(this.#store, languageOf(this));
    const { feature, error } = featureOf(scene);
    const view = html`<div class="fit"><div class="root" lang=${scene.language}>
      ${feature.view(scene)}
      ${error ? html`<p class="warning" role="alert">${scene.say(error)}</p>` : nothing}
    </div></div>`;
    adopt(root, [...STYLES, feature.styles, dresses.get(this)]);
    keepingFocus(root, () => render(view, root), closing ? '.edit' : '');
    this.#revealMove();
  }

  #revealMove(): void {
    const { state, presence } = this.#store;
    const { step, moves } = lineOf(state);
    const place = `${modeOf(state)} ${step} ${moves.length}`;
    if (presence !== 'visible' || place === this.#revealed) return;
    this.#revealed = place;
    // Measuring now would lay the page out once more, and hold up the board's events.
    requestAnimationFrame(() => revealCurrentMove(this.renderRoot));
  }
}

mirrorAttributes(KnightPuzzle.prototype);
