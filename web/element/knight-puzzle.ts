import { html, LitElement } from 'lit';
import type { Algorithm, Heuristic, SolveResult } from '../../wasm/types.ts';
import { Game } from '../game/game.ts';
import { cellAt, HOLE } from '../game/position.ts';
import type { Experiment, Mode } from '../game/setup.ts';
import { elementWords } from '../i18n/element-words.ts';
import { sentence } from '../i18n/sentence.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';
import { gameStyles } from '../views/game-styles.ts';
import {
  diagramView,
  type Extras,
  gameView,
  refusalView,
  waitingView,
} from '../views/game-view.ts';
import { revealCurrentMove } from '../views/move-list.ts';
import type { Scene } from '../views/scene.ts';
import { controlStyles, palette } from '../views/theme.ts';
import {
  ATTRIBUTES,
  highlightOf,
  mirrorAttributes,
  propertyName,
  setupOf,
  stepOf,
} from './attributes.ts';
import { type BoardState, type EditDetail, emit } from './events.ts';
import { Extra } from './extra.ts';
import { languageOf } from './language.ts';
import { hostStyles } from './styles.ts';
import { stopWatching, watchVisibility } from './visibility.ts';

/** A change to one of these keeps the game and its answer. */
const COSMETIC = ['lang', 'editable', 'highlight', 'autoplay', 'step'];

/**
 * A knight-swap puzzle: its board, its goal and a shortest solution.
 *
 * @tag knight-puzzle
 * @fires knight-ready - The position has been read. The detail is `state`.
 * @fires knight-solved - A search has ended. The detail is its result.
 * @fires knight-move - The board has stepped. The detail has `move`, `position` and `step`.
 * @fires knight-error - An attribute is bad or the solver failed. The detail is the error.
 * @fires knight-edit - The reader has drawn a new puzzle. The detail has `position` and `goal`.
 * @fires knight-configure - The reader has chosen another search. The detail has the attributes.
 */
export class KnightPuzzle extends LitElement {
  static override styles = [palette, controlStyles, gameStyles, hostStyles];

  static override get observedAttributes(): string[] {
    // Lit gathers a class's styles in this getter, which is replaced here.
    KnightPuzzle.finalize();
    return [...Object.keys(ATTRIBUTES), 'lang'];
  }

  /** The start, in any notation that the solver reads. */
  declare position: string;
  /** The position to reach, if it is not the default one. */
  declare goal: string | undefined;
  declare mode: Mode;
  declare algorithm: Algorithm;
  declare heuristic: Heuristic | undefined;
  /** The search gives up past this many moves. */
  declare maxMoves: number | undefined;
  /** Plays the solution as soon as there is one. */
  declare autoplay: boolean;
  /** Lets the reader draw another puzzle. */
  declare editable: boolean;
  /** The author's own moves, shown in place of the solver's: `b1-c3 d2-b1`. */
  declare moves: string | undefined;
  /** Squares to mark: `b1 c3`. */
  declare highlight: string | undefined;
  /** In `search` mode: IDA* with no bound or a mistaken one, or four searches side by side. */
  declare experiment: Experiment | undefined;

  #game: Game | undefined;
  /** A bad attribute. While there is one, there is no game. */
  #fault: PuzzleError | undefined;
  #highlight: string[] = [];
  /** Attributes set since the game last took them in. Several set together make one change. */
  readonly #changed = new Set(['position']);
  #visible = false;
  #editing = false;
  #revealed: unknown;
  readonly #editor = new Extra(
    () => import('../extras/editor.ts'),
    (error) => this.#report(error),
  );
  readonly #search = new Extra(
    () => import('../extras/search.ts'),
    (error) => this.#report(error),
  );

  /** How many of the moves have been made. It follows the board as the reader steps. */
  get step(): number {
    const line = this.hasUpdated ? this.#currentGame()?.line : undefined;
    return line?.moves.length ? line.step : Number(this.getAttribute('step'));
  }

  set step(step: number | undefined) {
    if (step === undefined || step === null) this.removeAttribute('step');
    else this.setAttribute('step', String(step));
  }

  /** What the board shows now, once its position has been read. */
  get state(): BoardState | undefined {
    const { puzzle, line } = this.#currentGame() ?? {};
    return puzzle && line && { ...line, goal: puzzle.goal };
  }

  /** Solves at full speed in any mode, even out of sight, or joins the search under way. */
  async solve(): Promise<SolveResult> {
    const game = this.#currentGame();
    if (!game) throw this.#fault;
    return game.solve();
  }

  override attributeChangedCallback(name: string): void {
    this.#changed.add(name);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    // A property that was set before the element was defined hides the class's accessor.
    for (const name of Object.keys(ATTRIBUTES).map(propertyName)) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    super.connectedCallback();
    this.requestUpdate();
    watchVisibility(this, (visible) => {
      this.#visible = visible;
      this.#currentGame()?.setVisible(visible);
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    stopWatching(this);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#visible = false;
      this.#game?.suspend();
    });
  }

  #report(error?: PuzzleError): void {
    this.requestUpdate();
    if (error) queueMicrotask(() => emit(this, 'knight-error', error));
  }

  /** Brings the game up to date with the attributes. */
  #currentGame(): Game | undefined {
    const changed = [...this.#changed];
    this.#changed.clear();
    try {
      if (changed.some((name) => this.#fault || !COSMETIC.includes(name))) this.#startGame();
      else this.#adjustGame(changed);
      const start = this.#game?.line.start;
      if (this.#game)
        this.#highlight = highlightOf(this, (square) => !start || cellAt(start, square) !== HOLE);
    } catch (error) {
      this.#game?.suspend();
      this.#game = undefined;
      this.#fault = error as PuzzleError;
      this.#report(this.#fault);
    }
    return this.#game;
  }

  #adjustGame(changed: string[]): void {
    if (changed.includes('step')) this.#game?.setStep(stepOf(this));
    if (changed.includes('autoplay')) this.#game?.setAutoplay(this.autoplay);
  }

  #startGame(): void {
    this.#game?.suspend();
    this.#fault = undefined;
    this.#editing = false;
    this.#game = new Game(setupOf(this), {
      changed: () => this.requestUpdate(),
      ready: () => {
        const { state } = this;
        if (state) emit(this, 'knight-ready', state);
      },
      moved: ({ lastMove = null, position, step }) =>
        emit(this, 'knight-move', { move: lastMove, position, step }),
      solved: (result) => emit(this, 'knight-solved', result),
      failed: (error) => this.#report(error),
    });
    this.#game.setVisible(this.#visible);
  }

  readonly #edit = (): void => {
    this.#editing = true;
    this.#game?.playback.pause();
    this.#editor.load();
  };

  readonly #endEdit = async (drawn?: EditDetail): Promise<void> => {
    this.#editing = false;
    this.requestUpdate();
    if (drawn) {
      Object.assign(this, drawn, { moves: undefined, step: undefined, highlight: undefined });
      emit(this, 'knight-edit', drawn);
    }
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.edit')?.focus();
  };

  override render() {
    const game = this.#currentGame();
    const language = languageOf(this);
    const words = elementWords(language);
    const say: Scene['say'] = (message) => sentence(message, language, () => this.requestUpdate());
    const content = game
      ? this.#modeView({ game, language, words, say })
      : refusalView(words, say(this.#fault));
    return html`<div class="root" lang=${language}>${content}</div>`;
  }

  #modeView(scene: Scene) {
    const { module, error } = this.#editor;
    const editing = this.#editing && this.editable;
    if (editing && module) return module.editorView(scene, this.#endEdit);
    const extras = {
      highlight: this.#highlight,
      edit: this.editable ? this.#edit : undefined,
      trouble: editing ? error : undefined,
    };
    if (scene.game.setup.mode === 'search') return this.#searchView(scene, extras);
    return (scene.game.setup.mode === 'diagram' ? diagramView : gameView)(scene, extras);
  }

  #searchView(scene: Scene, extras: Extras) {
    const search = this.#search;
    if (search.module) return search.module.searchView(scene, extras, this, this.#visible);
    if (this.#visible && !search.error) search.load();
    return waitingView(scene, search.error, () => search.load());
  }

  override updated(): void {
    // A listener may have set an attribute in mid-render, when Lit takes no request.
    if (this.#changed.size > 0) this.requestUpdate();
    const line = this.#game?.line;
    if (this.#visible && line !== this.#revealed) revealCurrentMove(this.renderRoot);
    if (this.#visible) this.#revealed = line;
  }
}

mirrorAttributes(KnightPuzzle.prototype);
