import { slice } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { download } from '../../ui/export.ts';
import { toPng } from './canvas.ts';
import type { Picture } from './picture.ts';
import { toSvg } from './svg.ts';

export const FORMATS = { position: ['svg', 'png'], solution: ['svg', 'gif'] } as const;

export type Subject = keyof typeof FORMATS;
export type Format = (typeof FORMATS)[Subject][number];

export const fileNameOf = (subject: Subject, format: Format): string =>
  `knights-${subject}.${format}`;

interface Saving {
  /** A GIF that is being made, and how much of it is done. */
  film?: { progress: number; stop: AbortController } | undefined;
  /** The name of the last file, and whether it could be made. */
  outcome?: { file: string; saved: boolean } | undefined;
}

export const saving = slice<Saving>('saving', 'reader', {});

async function film(store: Store, picture: Picture, stop: AbortController): Promise<Blob> {
  const current = () => saving.of(store.state).film;
  const show = (film: Saving['film']) =>
    stop.signal.aborted || store.dispatch(saving.set({ film }));
  // Each report draws the page again, so they come in whole percents.
  const report = (done: number) => {
    const progress = Math.floor(done * 100) / 100;
    if (progress !== current()?.progress) show({ progress, stop });
  };
  report(0);
  try {
    return await (await import('./gif.ts')).toGif(picture, stop.signal, report);
  } finally {
    show(undefined);
  }
}

export function cancelFilm(store: Store): void {
  saving.of(store.state).film?.stop.abort();
  store.dispatch(saving.set({ film: undefined }));
}

/** Turns a picture into a download. */
export async function save(
  store: Store,
  picture: Picture,
  subject: Subject,
  format: Format,
): Promise<void> {
  const file = fileNameOf(subject, format);
  const stop = new AbortController();
  const encoders = {
    svg: () => new Blob([toSvg(picture)], { type: 'image/svg+xml' }),
    png: () => toPng(picture),
    gif: () => film(store, picture, stop),
  };
  store.dispatch(saving.set({ outcome: undefined }));
  try {
    download(file, await encoders[format]());
    store.dispatch(saving.set({ outcome: { file, saved: true } }));
  } catch {
    if (!stop.signal.aborted) store.dispatch(saving.set({ outcome: { file, saved: false } }));
  }
}
