/** What follows a win: where the reader first slipped, the next puzzle, and a challenge to send. */
import { html, nothing } from 'lit';
import { copyButton } from '../../board/export.ts';
import { FORWARD, icon } from '../../board/icons.ts';
import type { Feature, Scene } from '../../board/scene.ts';
import { fewestOf, help, isOwnWin, isWon } from '../../features/play/game.ts';
import { cover, seek, setLine } from '../../state/actions.ts';
import { Call } from '../../state/call.ts';
import { formatLink, linkAfter, linkOf } from '../../state/link.ts';
import { only } from '../../state/settings.ts';
import { lineOf, readPuzzleOf, type State, showsOf } from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';
import { dayOf } from './daily.ts';
import { LEVELS, levelOf } from './levels.ts';
import { levelWords, playLink } from './parts.ts';
import { bestOf, firstUnsolved } from './progress.ts';
import { levelStyles } from './styles.ts';

/** Next offers another puzzle of the same length only if one can be drawn in a moment. */
const QUICK = { maxNodes: 3_000_000 };

const finishedOf = (state: State) =>
  showsOf(state) === 'game' && isWon(state) && lineOf(state).step > 0 && readPuzzleOf(state);

/** Has the core mark a finished game, and draw another puzzle like it. */
class Review implements Effect {
  readonly check: Call<'check'>;
  readonly another: Call<'generate'>;
  readonly #store: Store;
  #seed = 0;

  constructor(store: Store) {
    this.#store = store;
    this.check = new Call('check', store.redraw);
    this.another = new Call('generate', store.redraw);
  }

  follow(): void {
    const { state } = this.#store;
    const puzzle = finishedOf(state);
    const { made } = lineOf(state);
    const moves = fewestOf(state) ?? Infinity;
    if (!puzzle) this.#seed = Math.floor(Math.random() * 2 ** 31);
    this.check.follow(puzzle && made.length > moves && { ...puzzle, moves: made.join(' ') });
    const own = puzzle && moves < Infinity && !levelOf(puzzle) && !dayOf(puzzle);
    this.another.follow(
      own && {
        goal: puzzle.goal,
        rules: puzzle.rules,
        moves,
        count: 2,
        seed: this.#seed,
        ...QUICK,
      },
    );
  }
}

/** The next level; for the reader's own puzzle, another like it; or else the first unsolved level. */
function nextLink(scene: Scene, review: Review): string {
  const puzzle = readPuzzleOf(scene.state);
  const level = levelOf(puzzle);
  const position = review.another.value?.positions.find((each) => each !== puzzle?.position);
  const another = puzzle && position ? { ...puzzle, position } : undefined;
  const next = level ? LEVELS[level.number] : (another ?? firstUnsolved());
  return next ? playLink(scene, next) : linkAfter(scene.state, cover('levels'));
}

function slipView({ state, language, dispatch }: Scene, slip: number | undefined) {
  const words = levelWords(language);
  if (!slip) return nothing;
  return html`${words.firstSlip(slip, lineOf(state).moves[slip - 1] ?? '')}
    <button class="inline" @click=${() => dispatch(seek(slip - 1))}>${words.showSlip}</button> `;
}

function view(scene: Scene) {
  const { state, store, language, dispatch } = scene;
  const words = levelWords(language);
  const review = store.effect(Review);
  const puzzle = finishedOf(state);
  if (!puzzle) return nothing;

  const { step } = lineOf(state);
  const uses = isOwnWin(state) ? help.of(state).uses.length : 0;
  const best = bestOf(puzzle)?.moves ?? step;
  const perfect = isOwnWin(state) && step === fewestOf(state) && uses === 0;
  const afresh = help.set({ hinting: false, uses: [], solverFrom: undefined, win: undefined });
  const challenge = formatLink({
    ...only(linkOf(state), 'puzzle'),
    position: puzzle.position,
    mode: 'challenge',
  });
  return html`<div slot="after-win" class="after-win">
    <p aria-live="polite">${slipView(scene, review.check.value?.firstSlip)}${uses ? words.helped(uses) : nothing}${best < step ? html` ${scene.words.because(words.yourBest(best))}` : nothing}</p>
    <div>
      <a class="next" href=${nextLink(scene, review)}>${words.next}${icon(FORWARD)}</a>
      ${perfect ? nothing : html`<button @click=${() => dispatch(setLine([], 0), afresh)}>${words.again}</button>`}
      ${copyButton({ ...scene.words, copied: words.linkCopied }, words.challenge, new URL(challenge, location.href).href)}
    </div>
  </div>`;
}

export default { view, styles: levelStyles } satisfies Feature;
