import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Scene } from '../../board/scene.ts';
import { judgeWords } from './words.ts';

/** A text field freezes the page on much more than this, so a longer text is held beside it. */
const LONGEST_SHOWN = 60_000;
const LARGEST_MEGABYTES = 64;
/** A text of up to this many characters is still there after a reload. */
const LONGEST_KEPT = 1_000_000;

/** Windows shells save a program's output as UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** Text that is typed, pasted, dropped or opened from a file. */
export class TextBox {
  text = '';
  /** A file's own bytes, until its text is edited. The core knows more encodings than the page. */
  bytes: Uint8Array | undefined;

  readonly #id: string;
  readonly #redraw: () => void;
  readonly #onChange: () => void;
  #name = '';
  #fault: ((words: ReturnType<typeof judgeWords>) => string) | undefined;
  #edits = 0;

  constructor(id: string, redraw: () => void, onChange: () => void) {
    this.#id = id;
    this.#redraw = redraw;
    this.#onChange = onChange;
    this.#inStorage((key) => (this.text = sessionStorage.getItem(key) ?? ''));
  }

  #inStorage(use: (key: string) => void): void {
    try {
      use(`knight-puzzle.judge.${this.#id}`);
    } catch {
      // Storage is denied or full, so the text lasts as long as the page.
    }
  }

  set(text: string, name = '', bytes?: Uint8Array): void {
    [this.text, this.#name, this.bytes, this.#fault] = [text, name, bytes, undefined];
    this.#edits++;
    this.#inStorage((key) => {
      sessionStorage.removeItem(key);
      if (text.length <= LONGEST_KEPT) sessionStorage.setItem(key, text);
    });
    this.#onChange();
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    const edit = ++this.#edits;
    const fits = file.size <= LARGEST_MEGABYTES * 2 ** 20;
    const buffer = fits ? await file.arrayBuffer().catch(() => undefined) : undefined;
    if (edit !== this.#edits) return;
    if (buffer) return this.set(decode(new Uint8Array(buffer)), file.name, new Uint8Array(buffer));
    this.#fault = (words) =>
      fits ? words.unreadable(file.name) : words.tooLarge(file.name, LARGEST_MEGABYTES);
    this.#redraw();
  }

  view({ language }: Scene, label: string, placeholder: string) {
    const [id, words] = [this.#id, judgeWords(language)];
    const held = this.text.length > LONGEST_SHOWN;
    const choose = (event: Event) => {
      const chooser = event.target as HTMLInputElement;
      this.#open(chooser.files?.[0]);
      chooser.value = '';
    };
    const drop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.#open(file);
    };
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (text.length <= LONGEST_SHOWN && !held) return;
      event.preventDefault();
      this.set(text);
    };

    return html`<div class="box" role="group" aria-labelledby="${id}-label" @drop=${drop}
      @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}>
      <label id="${id}-label" for=${id}>${label}</label>
      <textarea id=${id} rows="9" wrap="off" spellcheck="false" placeholder=${placeholder} ?readonly=${held}
        .value=${live(held ? this.text.slice(0, 2000) : this.text.replace(/\r\n?/g, '\n'))} @paste=${paste}
        @input=${(event: Event) => this.set((event.target as HTMLTextAreaElement).value)}></textarea>
      <div class="actions">
        <input type="file" hidden @change=${choose}>
        <button @click=${(event: Event) => ((event.currentTarget as Element).previousElementSibling as HTMLElement).click()}>${words.openFile}</button>
        <button aria-disabled=${!this.text} @click=${() => this.set('')}>${words.clear}</button>
      </div>
      ${this.#name || held ? html`<p class="muted">${[this.#name, held && words.onlyStart].filter(Boolean).join(' · ')}</p>` : nothing}
      ${this.#fault ? html`<p class="notice" role="alert">${this.#fault(words)}</p>` : nothing}
    </div>`;
  }
}
