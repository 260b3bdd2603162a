import { css, html, LitElement, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { setupOf } from '../element/attributes.ts';
import { Game } from '../game/game.ts';
import { elementWords } from '../i18n/element-words.ts';
import { sentence } from '../i18n/sentence.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';
import { define } from '../views/define.ts';
import { gameStyles } from '../views/game-styles.ts';
import { boardView, goalView, refusalView, spokenMoveView } from '../views/game-view.ts';
import { KnightGraph } from '../views/graph.ts';
import { factsView, solveOutcome, statusView } from '../views/outcome.ts';
import type { Scene } from '../views/scene.ts';
import { controlStyles } from '../views/theme.ts';
import { transportView } from '../views/transport.ts';
import { formatAddress } from './address.ts';
import { CLASSICS } from './classics.ts';
import type { Page } from './page.ts';

const screenStyles = css`
  :host { display: block; container-type: inline-size; }
  .game { grid-template: 'board head' auto 'graph graph' auto 'controls controls' auto 'foot foot' auto / 42% minmax(0, 1fr); }
  .head { flex-wrap: wrap; }
  knight-graph { grid-area: graph; width: 100%; aspect-ratio: 1.1; contain: size; }
  @container (min-width: 36em) {
    .game { grid-template: 'head graph' auto 'board graph' auto 'controls graph' auto 'foot foot' auto / max(16.5em, 34%) minmax(0, 1fr); }
    .head { flex-wrap: nowrap; min-height: 6em; }
    .goal knight-board { width: 4.7em; height: 4.7em; }
    knight-graph { aspect-ratio: auto; }
  }
`;

/** The board beside its graph, with one solution playing on both. */
class GraphScreen extends LitElement {
  static override styles = [controlStyles, gameStyles, screenStyles];
  static override properties = { language: {} };

  declare page: Page;
  declare language: string;

  #game: Game | undefined;
  #fault: PuzzleError | undefined;
  #folded = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { page } = this;
    const changed = () => this.requestUpdate();
    try {
      const setup = { ...setupOf(page.board), mode: 'solve' as const };
      // A game in progress is not a solution, and its place is kept for the way back.
      const own = page.board.mode === 'solve';
      this.#game = new Game(own ? setup : { ...setup, moves: undefined, step: undefined }, {
        changed,
        ready: changed,
        solved: changed,
        failed: changed,
        moved: ({ step }) => own && page.record({ step: step ? String(step) : undefined }),
      });
      this.#game.setVisible(true);
    } catch (error) {
      this.#fault = error as PuzzleError;
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#game?.suspend();
  }

  override render() {
    const { language, page } = this;
    const game = this.#game;
    const words = elementWords(language);
    const say: Scene['say'] = (message) => sentence(message, language, () => this.requestUpdate());
    if (!game) return refusalView(words, say(this.#fault));

    const scene = { game, language, words, say };
    const { line, playback } = game;
    const toggle = () => {
      this.#folded = !this.#folded;
      this.requestUpdate();
    };
    return html`<div class="card"><div class="game">
      <div class="head">${statusView(solveOutcome(scene))}${goalView(scene)}</div>
      ${boardView(scene, [])}
      ${
        game.puzzle
          ? html`<knight-graph .position=${line.position} .move=${playback.playing ? line.lastMove : line.nextMove}
              .label=${page.words.graphLabel} .folded=${this.#folded} .duration=${playback.interval * 0.6}></knight-graph>`
          : nothing
      }
      ${transportView(scene)}
      <div class="foot">${factsView(scene)}
        <button @click=${toggle}>${this.#folded ? page.words.unfold : page.words.fold}</button>
      </div>
    </div>${spokenMoveView(scene)}</div>`;
  }
}

define('knight-graph', KnightGraph);
define('knight-graph-screen', GraphScreen);

const classicLink = ({ address, words }: Page, key: keyof typeof CLASSICS) =>
  html`<a href=${formatAddress({ ...CLASSICS[key], view: 'graph', lang: address.lang })}>${words.classics[key][0]}</a>`;

export const graphScreen = (page: Page) =>
  html`<div class="stack">
    <div><h2>${page.words.graphTitle}</h2><p class="muted">${page.words.graphLead}</p></div>
    ${keyed(page.visit, html`<knight-graph-screen .page=${page} .language=${page.language}></knight-graph-screen>`)}
    <p class="muted">${page.words.graphInvitation}
      ${classicLink(page, 'guarini')} · ${classicLink(page, 'eleventhHour')}
    </p>
  </div>`;
