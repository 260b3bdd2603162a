import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { JudgeFormat, JudgeResult } from '../../../wasm/types.ts';
import { copyButton, download } from '../../board/export.ts';
import type { Feature, Scene } from '../../board/scene.ts';
import type { PuzzleError } from '../../solver/puzzle-error.ts';
import { Call } from '../../state/call.ts';
import type { Store } from '../../state/store.ts';
import { CaseList } from './case-list.ts';
import { type Comparison, compareOutput } from './compare-output.ts';
import { JUDGE_LIMITS, testSet } from './test-set.ts';
import { TextBox } from './text-box.ts';
import { judgeWords } from './words.ts';

const FORMATS: Record<JudgeFormat, string> = {
  uva: 'UVa 10422 / Kattis',
  lightoj: 'LightOJ',
  scoi: 'SCOI2005 / Luogu P2324',
};
const LINES_SHOWN = 1000;
/** A pause in typing, after which the input is answered. */
const SETTLE_MILLISECONDS = 150;

/** Answers a judge's input, and finds the cases that a program of the reader's gets wrong. */
class JudgeScreen {
  readonly #redraw: () => void;
  readonly #judging: Call<'judge'>;
  readonly #input: TextBox;
  readonly #output: TextBox;
  #chosen: JudgeFormat | undefined;
  #suggested: JudgeFormat = 'uva';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #expected: string[] = [];
  #comparison: Comparison | undefined;
  #cases: CaseList | undefined;
  #testSetError: PuzzleError | undefined;

  constructor({ redraw }: Store) {
    this.#redraw = redraw;
    this.#judging = new Call('judge', redraw);
    this.#input = new TextBox('input', redraw, () => this.#answer());
    this.#output = new TextBox('output', redraw, () => this.#compare());
    this.#answer();
  }

  get #format(): JudgeFormat {
    return this.#chosen ?? this.#suggested;
  }

  /** After a fault in the input, this is all that was answered before it. */
  get #result(): Partial<JudgeResult> | PuzzleError {
    return this.#judging.value ?? this.#judging.error ?? {};
  }

  #answer(): void {
    const { text, bytes } = this.#input;
    // A star beside a knight, so that one in a title suggests nothing.
    this.#suggested = /[01０１][\t ,]?[*＊]|[*＊][\t ,]?[01０１]/.test(text) ? 'scoi' : 'uva';
    clearTimeout(this.#timer);
    this.#judging.reset();
    this.#takeResult();
    if (!text.trim()) return;
    const request = { format: this.#format, input: bytes ?? text, cases: true };
    this.#timer = setTimeout(
      () => this.#judging.start(request, () => this.#takeResult()),
      SETTLE_MILLISECONDS,
    );
  }

  #takeResult(): void {
    this.#expected = this.#result.output?.split('\n').slice(0, -1) ?? [];
    this.#compare();
  }

  async #compare(): Promise<void> {
    const [{ text }, expected, { cases = [] }] = [this.#output, this.#expected, this.#result];
    this.#comparison = this.#cases = undefined;
    this.#redraw();
    if (cases.length === 0) return;
    const comparison = text.trim() ? await compareOutput(expected, text) : undefined;
    if (text !== this.#output.text || expected !== this.#expected) return;
    const answers = { cases, expected, limit: JUDGE_LIMITS[this.#format] };
    this.#comparison = comparison;
    this.#cases = new CaseList(answers, comparison?.differences);
    this.#redraw();
  }

  #withTestSet(use: (files: { input: string; output: string }, name: string) => void) {
    return async () => {
      const format = this.#format;
      this.#testSetError = undefined;
      try {
        use(await testSet(format), `knights-${format}`);
      } catch (error) {
        this.#testSetError = error as PuzzleError;
      }
      this.#redraw();
    };
  }

  view(scene: Scene) {
    const { say } = scene;
    const words = judgeWords(scene.language);
    const choose = (event: Event) => {
      this.#chosen = (event.target as HTMLSelectElement).value as JudgeFormat;
      this.#answer();
    };
    const alerts = [this.#judging.error, this.#testSetError].flatMap((error) => error ?? []);
    return html`<div class="stack">
      <div><h2>${words.judgeTitle}</h2><p class="muted">${words.judgeLead}</p></div>
      <div class="sheet">
        <div class="line">
          <label for="format" class="lead">${words.format}</label>
          <select id="format" @change=${choose}>
            ${Object.entries(FORMATS).map(
              ([format, name]) =>
                html`<option value=${format} .selected=${live(format === this.#format)}>${name}</option>`,
            )}
          </select>
          <span class="muted">${words.limit(JUDGE_LIMITS[this.#format])}</span>
        </div>
        <div class="boxes">
          ${this.#input.view(scene, words.input, words.inputHint)}
          ${this.#expectedView(scene)}
          ${this.#output.view(scene, words.yourOutput, words.outputHint)}
        </div>
        <div class="line" role="group" aria-labelledby="test-set">
          <span id="test-set" class="lead">${words.testSet}</span>
          <button @click=${this.#withTestSet(({ input }) => this.#input.set(input))}>${words.useTestSet}</button>
          <button @click=${this.#withTestSet(({ input }, name) => download(`${name}.in`, input))}>${words.downloadTests}</button>
          <button @click=${this.#withTestSet(({ output }, name) => download(`${name}.out`, output))}>${words.downloadAnswers}</button>
          <p class="muted wide">${words.testSetHelp}</p>
        </div>
      </div>
      ${alerts.map((error) => html`<p class="notice" role="alert">${say(error)}</p>`)}
      ${this.#result.warnings?.map((warning) => html`<p class="notice" role="note">${say(warning)}</p>`)}
      <p class="verdict" role="status">${this.#verdict(scene)}</p>
      ${this.#progressView(scene)}
      ${this.#cases?.view(scene)}
    </div>`;
  }

  #expectedView(scene: Scene) {
    const words = judgeWords(scene.language);
    const { output } = this.#result;
    const shown = this.#expected.slice(0, LINES_SHOWN).map((line) => `${line}\n`);
    return html`<div class="box">
      <label for="expected">${words.expected}</label>
      <textarea id="expected" rows="9" wrap="off" readonly .value=${shown.join('')}></textarea>
      <div class="actions">
        ${copyButton(scene.words, words.copy, output)}
        <button aria-disabled=${!output} @click=${() => output && download('expected.out', output)}>${words.download}</button>
      </div>
      ${this.#expected.length > LINES_SHOWN ? html`<p class="muted">${words.onlyStart}</p>` : nothing}
    </div>`;
  }

  #progressView(scene: Scene) {
    const { running, progress } = this.#judging;
    if (!running || !progress) return nothing;
    return html`<div class="line">
      <progress aria-label=${judgeWords(scene.language).answering} value=${progress.fraction ?? nothing}></progress>
      <button @click=${() => this.#judging.reset()}>${scene.words.cancel}</button>
    </div>`;
  }

  #verdict(scene: Scene): string {
    const words = judgeWords(scene.language);
    const total = this.#expected.length;
    if (this.#judging.running) return words.answering;
    if (!this.#comparison) return total ? words.answered(total) : '';
    const { differences, surplus } = this.#comparison;
    const verdict =
      differences.length > 0 ? words.differing(differences.length, total) : words.allRight(total);
    return surplus && !this.#judging.error ? `${verdict} ${words.surplus(surplus)}` : verdict;
  }
}

export default { view: (scene) => scene.store.effect(JudgeScreen).view(scene) } satisfies Feature;
