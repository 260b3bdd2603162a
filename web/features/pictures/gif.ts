import { createPause } from '../../solver/pause.ts';
import { paint, penFor } from './canvas.ts';
import type { Picture, Shape } from './picture.ts';
import { PAINTS, rgbOf } from './shapes.ts';

/** Films a picture as a looping GIF. Each frame holds only the pixels that changed. */
/*! Encodes with gifenc, (c) 2017 Matt DesLauriers, under the MIT License. */

import { type Colour, type Encoder, GIFEncoder, nearestColorIndex, quantize } from 'gifenc';

const DENSITY = 1.5;
/** A GIF counts in hundredths of a second. */
const FRAME_MILLISECONDS = 30;
const COLOUR_COUNT = 127;
/** The index after the last colour lets the frame before show through. */
const UNCHANGED = COLOUR_COUNT;
const KEEP_FRAME = 1;
/** Where a frame's left and top stand in its bytes: after a control block and a separator. */
const PLACE_OFFSET = 9;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The times at which `shape` begins to look different. */
function changesOf(shape: Shape): number[] {
  if (!('shapes' in shape)) return [];
  const times = [...(shape.during ?? []), ...shape.shapes.flatMap(changesOf)];
  if (shape.flight && shape.during) {
    const [from, until] = shape.during;
    for (let time = from; time < until; time += FRAME_MILLISECONDS) times.push(time);
  }
  return times;
}

/** The flat colours exactly, so that squares never flicker, then the best shades for the edges. */
function paletteOf(sample: ImageData): Colour[] {
  const flat = Object.values(PAINTS).map(rgbOf);
  return [...flat, ...quantize(sample.data, COLOUR_COUNT - flat.length)];
}

/** gifenc's own `applyPalette` rounds colours first, and not alike from one frame to the next. */
function indexer(palette: Colour[]): (pixel: number) => number {
  const known = new Map<number, number>();
  return (pixel) => {
    let index = known.get(pixel);
    if (index === undefined) {
      index = nearestColorIndex(palette, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
      known.set(pixel, index);
    }
    return index;
  };
}

/** The smallest box around the pixels that differ; one pixel if none does. */
function changedBox(before: Int32Array, after: Int32Array, width: number): Box {
  let [left, right, top, bottom] = [width, 0, -1, 0];
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    if (top < 0) top = bottom;
  }
  if (top < 0) return { left: 0, top: 0, width: 1, height: 1 };
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** gifenc puts every frame in the top left corner, so the frame at `start` is moved afterwards. */
function moveFrame(gif: Encoder, start: number, { left, top }: Box): void {
  const bytes = new DataView(gif.bytesView().buffer, start + PLACE_OFFSET);
  bytes.setUint16(0, left, true);
  bytes.setUint16(2, top, true);
}

/** Works one frame at a time, so the page stays responsive. Aborting rejects with the reason. */
export async function toGif(
  picture: Picture,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Blob> {
  const pause = createPause();
  const pen = penFor(picture, DENSITY);
  const { width, height } = pen.canvas;
  const shoot = async (time: number) => {
    await pause();
    signal.throwIfAborted();
    // A GIF has no soft edges, so its paper is not rounded off.
    pen.fillStyle = PAINTS.paper;
    pen.fillRect(0, 0, picture.width, picture.height);
    paint(pen, picture, time);
    return pen.getImageData(0, 0, width, height);
  };

  const times = [...new Set([0, ...changesOf(picture)])]
    .filter((time) => time < picture.duration)
    .sort((a, b) => a - b);
  // The last frame has every colour, the tint of a move included.
  const sample = await shoot(times.at(-1) ?? 0);
  await pause();
  const palette = paletteOf(sample);
  const indexOf = indexer(palette);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let before = new Int32Array(width * height);

  for (const [frame, time] of times.entries()) {
    const after = new Int32Array((await shoot(time)).data.buffer);
    const box = changedBox(before, after, width);
    const indices = new Uint8Array(box.width * box.height).fill(UNCHANGED);
    for (let y = 0; y < box.height; y++) {
      for (let x = 0; x < box.width; x++) {
        const at = (box.top + y) * width + box.left + x;
        if (before[at] !== after[at]) indices[y * box.width + x] = indexOf(after[at] ?? 0);
      }
    }
    const start = gif.bytesView().length;
    gif.writeFrame(indices, box.width, box.height, {
      palette: frame === 0 ? table : undefined,
      delay: (times[frame + 1] ?? picture.duration) - time,
      dispose: KEEP_FRAME,
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
    });
    if (frame > 0) moveFrame(gif, start, box);
    before = after;
    onProgress((frame + 1) / times.length);
  }
  gif.finish();
  return new Blob([gif.bytesView()], { type: 'image/gif' });
}
