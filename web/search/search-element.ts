import { html, LitElement, nothing } from 'lit';
import type { Message, Reading } from '../../wasm/types.ts';
import { type ConfigureDetail, emit } from '../element/events.ts';
import type { Game } from '../game/game.ts';
import { Task } from '../game/task.ts';
import { PuzzleError } from '../solver/puzzle-error.ts';
import { gameStyles } from '../views/game-styles.ts';
import { prefersStillness } from '../views/jump.ts';
import type { Scene } from '../views/scene.ts';
import { controlStyles } from '../views/theme.ts';
import type { Size } from './chart.ts';
import { Comparison } from './comparison.ts';
import { type Choice, choiceOf, subjectOf } from './strategy.ts';
import { Viewing } from './viewing.ts';
import { chooserView } from './views/chooser.ts';
import { comparisonView } from './views/comparison-view.ts';
import { type Stage, searchWords } from './views/stage.ts';
import { searchStyles } from './views/styles.ts';
import { watchView } from './views/watch-view.ts';

const FIRST_SPEED = 2;
const NARROWEST_CHART = 120;

/** What is on show. It stays until the next game's puzzle has been read, so nothing flickers. */
interface Showing {
  game: Game;
  puzzle: Reading;
  choice: Choice;
  search: Viewing | Comparison;
  /** The `step` and `autoplay` attributes, as last obeyed. */
  step?: number | undefined;
  autoplay?: boolean;
  announced?: boolean;
}

/** `<knight-search>`, the inside of a `<knight-puzzle>` in `search` mode. */
export class KnightSearch extends LitElement {
  static override styles = [controlStyles, gameStyles, searchStyles];
  static override properties = { scene: {}, visible: {}, configure: {} };

  declare scene: Scene;
  declare visible: boolean;
  declare configure: (changes: ConfigureDetail) => void;

  #showing: Showing | undefined;
  #speed = FIRST_SPEED;
  #reported: Message | undefined;
  #chart: Element | null = null;
  #size: Size | undefined;
  readonly #redraw = () => this.requestUpdate();
  /** The solver's own answer, to set against the mistaken one. */
  readonly #truth = new Task('solve', this.#redraw);
  readonly #ruler = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    this.#size = width >= NARROWEST_CHART ? { width, height } : undefined;
    this.requestUpdate();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#showing?.search.close();
    if (this.#truth.running) this.#truth.reset();
    this.#ruler.disconnect();
    this.#chart = null;
  }

  #begin(game: Game, puzzle: Reading): Showing {
    const before = this.#showing?.search;
    if (before instanceof Viewing) this.#speed = before.speed;
    before?.close();
    this.#truth.reset();
    const choice = choiceOf(game.setup, puzzle.start);
    const search =
      choice === 'compare'
        ? new Comparison(subjectOf(puzzle, 'bfs', game.setup), this.#redraw)
        : new Viewing(subjectOf(puzzle, choice, game.setup), this.#speed, this.#redraw);
    return { game, puzzle, choice, search };
  }

  override willUpdate(): void {
    const { game } = this.scene;
    if (game.puzzle && game !== this.#showing?.game) this.#showing = this.#begin(game, game.puzzle);
    const showing = this.#showing;
    if (!showing) return;
    const { search, puzzle } = showing;
    const active = this.visible && this.isConnected && game === showing.game;
    if (active && search instanceof Viewing) {
      const { step, autoplay } = game.setup;
      if (step !== showing.step) search.goTo(step ?? 0);
      if (autoplay && !showing.autoplay && !prefersStillness()) search.play();
      if (!autoplay && showing.autoplay) search.pause();
      Object.assign(showing, { step, autoplay });
      const { running, value, error } = this.#truth;
      if (search.frame?.claim && !running && !value && !error) {
        this.#truth.start({ position: puzzle.start, goal: puzzle.goal });
      }
    }
    search.hold(!active);
  }

  override render() {
    if (!this.#showing) return html`<div class="waiting"></div><slot></slot>`;
    const { game, puzzle, choice, search } = this.#showing;
    const scene = { ...this.scene, game };
    const { maxMoves } = game.setup.settings;
    const words = searchWords(scene.language);
    const stage: Stage = { scene, words, puzzle, choice, maxMoves, configure: this.configure };
    const { fault } = search;

    return html`${chooserView(stage)}
      ${fault ? troubleView(scene, fault, () => search.retry()) : nothing}
      ${search instanceof Viewing ? watchView(stage, search, this.#size, this.#truth.value) : comparisonView(stage, search)}
      <slot></slot>`;
  }

  override updated(): void {
    const chart = this.isConnected ? this.renderRoot.querySelector('.chart') : null;
    if (chart !== this.#chart) this.#ruler.disconnect();
    if (chart && chart !== this.#chart) this.#ruler.observe(chart);
    this.#chart = chart;
    if (this.#showing) this.#announce(this.#showing);
  }

  #announce(showing: Showing): void {
    const { search, choice, announced } = showing;
    const { fault } = search;
    if (fault && fault !== this.#reported) emit(this, 'knight-error', new PuzzleError(fault));
    this.#reported = fault;
    // What the mistaken search finds is no result.
    const result = search instanceof Viewing && choice !== 'count-empty' && search.frame?.result;
    if (!result || announced) return;
    showing.announced = true;
    emit(this, 'knight-solved', result);
  }
}

const troubleView = ({ say, words }: Scene, fault: Message, retry: () => void) =>
  html`<div class="warning trouble"><p role="alert">${say(fault)}</p><button @click=${retry}>${words.retry}</button></div>`;
