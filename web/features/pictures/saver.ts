import { download } from '../../board/export.ts';
import type { Store } from '../../state/store.ts';
import { toPng } from './canvas.ts';
import type { Picture } from './picture.ts';
import { toSvg } from './svg.ts';

export const FORMATS = { position: ['svg', 'png'], solution: ['svg', 'gif'] } as const;

export type Subject = keyof typeof FORMATS;
export type Format = (typeof FORMATS)[Subject][number];

export const fileNameOf = (subject: Subject, format: Format): string =>
  `knights-${subject}.${format}`;

/** Turns pictures into downloads, as state that a view can draw. */
export class Saver {
  /** How much of a GIF is done, while one is being made. */
  progress: number | undefined;
  /** The name of the last file, and whether it could be made. */
  outcome: { file: string; saved: boolean } | undefined;

  readonly #onChange: () => void;
  #filming = new AbortController();

  constructor({ redraw }: Store) {
    this.#onChange = redraw;
  }

  async save(picture: Picture, subject: Subject, format: Format): Promise<void> {
    const file = fileNameOf(subject, format);
    const { signal } = this.#filming;
    this.outcome = undefined;
    try {
      download(file, await this.#encode(picture, format, signal));
      this.outcome = { file, saved: true };
    } catch (error) {
      if (error !== signal.reason) this.outcome = { file, saved: false };
    }
    this.#onChange();
  }

  cancel(): void {
    this.#filming.abort();
    this.#filming = new AbortController();
    this.#report(undefined);
  }

  #report(progress: number | undefined): void {
    if (progress === this.progress) return;
    this.progress = progress;
    this.#onChange();
  }

  async #encode(picture: Picture, format: Format, signal: AbortSignal): Promise<Blob> {
    if (format === 'svg') return new Blob([toSvg(picture)], { type: 'image/svg+xml' });
    if (format === 'png') return toPng(picture);
    this.#report(0);
    try {
      const { toGif } = await import('./gif.ts');
      // Each report draws the page again, so they come in whole percents.
      return await toGif(picture, signal, (done) => this.#report(Math.floor(done * 100) / 100));
    } finally {
      if (!signal.aborted) this.#report(undefined);
    }
  }
}
