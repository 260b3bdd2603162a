/** The reader's two files, and the core's comparison of them. */
import type { CompareResult, JudgeFormat, Mistake } from '../../../wasm/judge-types.ts';
import { Call } from '../../state/call.ts';
import { type Action, slice } from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';

/** A text of up to this many characters, or a file of as many bytes, is there after a reload. */
export const LONGEST_KEPT = 1_000_000;
/** A pause in typing, after which the texts are compared. */
const SETTLE_MILLISECONDS = 150;

export type Box = 'input' | 'output';
export type Filter = 'differing' | Mistake | 'all';

export interface Content {
  /** Of a file that is too long to keep, only the start. */
  text: string;
  name?: string;
  /** A file's own bytes, which are what the core reads. */
  bytes?: Uint8Array;
  /** What the reader had here, until the test set took its place. */
  replaced?: Content;
}

interface JudgeState extends Record<Box, Content> {
  /** Without one, the core guesses it from the files. */
  format?: JudgeFormat;
  cancelled?: boolean;
  /** A file that could not be put in a box. */
  refused?: { box: Box; name: string; why: 'tooLarge' | 'unreadable' } | undefined;
  /** The list of cases that is shown, and the first of its page. */
  page?: { filter: Filter; first: number } | undefined;
}

const storageKey = (box: Box) => `knight-puzzle.judge.${box}`;

function stored(box: Box): Content {
  try {
    return { text: '', ...JSON.parse(sessionStorage.getItem(storageKey(box)) ?? '{}') };
  } catch {
    return { text: '' };
  }
}

function keptOf(content: Content | undefined): object | undefined {
  if (!content || (content.bytes ?? content.text).length > LONGEST_KEPT) return undefined;
  return { text: content.text, name: content.name, replaced: keptOf(content.replaced) };
}

function keep(box: Box, content: Content): void {
  try {
    sessionStorage.removeItem(storageKey(box));
    sessionStorage.setItem(storageKey(box), JSON.stringify(keptOf(content) ?? {}));
  } catch {
    // Storage is denied or full, so the text lasts as long as the page.
  }
}

export const judge = slice<JudgeState>('judge', 'reader', {
  input: stored('input'),
  output: stored('output'),
});

/** Any change to the files or the format, which is a new question for the core. */
export const ask = (changes: Partial<JudgeState>): Action =>
  judge.set({ cancelled: false, refused: undefined, page: undefined, ...changes });

/** Puts the test set in the input's box, and keeps what the reader had there. */
export const useTestSet =
  (text: string, name: string): Action =>
  (state) => {
    const { input } = judge.of(state);
    const { replaced = input } = input;
    return ask({ input: { text, name, ...(replaced.text && { replaced }) } })(state);
  };

/** What the core should read. A file counts even if it is empty, but an empty box does not. */
export const fileOf = ({ text, name, bytes }: Content) =>
  text || name ? (bytes ?? text) : undefined;

/** Keeps the core's comparison that of the files in the state, and the files in storage. */
export class Comparing implements Effect {
  readonly call: Call<'compare'>;
  readonly testSet: Call<'judge-tests'>;
  /** What stays in view while the next answer is worked out. `output` goes with its input. */
  known: Partial<CompareResult> = {};

  readonly #store: Store;
  #asked: JudgeState | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.call = new Call('compare', store.redraw);
    this.testSet = new Call('judge-tests', store.redraw);
  }

  /** After a fault in the input, this has all that came before it. */
  get result(): Partial<CompareResult> {
    return this.call.value ?? this.call.error ?? {};
  }

  follow(): void {
    const [before, now] = [this.#asked, judge.of(this.#store.state)];
    const changed = (key: keyof JudgeState) => before?.[key] !== now[key];
    if (!(['input', 'output', 'format', 'cancelled'] as const).some(changed)) return;
    this.#asked = now;
    for (const box of ['input', 'output'] as const) if (changed(box)) keep(box, now[box]);
    if (changed('input') || changed('format')) this.known = { ...this.known, output: '' };

    clearTimeout(this.#timer);
    this.call.reset();
    if (now.cancelled) return;
    const request = {
      format: now.format,
      input: fileOf(now.input) ?? '',
      output: fileOf(now.output),
    };
    const remember = () => {
      this.known = this.result;
    };
    this.#timer = setTimeout(
      () => this.call.start(request, remember),
      before ? SETTLE_MILLISECONDS : 0,
    );
  }
}
