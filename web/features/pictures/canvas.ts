/** Paints a picture itself: a strict policy would refuse to load its SVG as an image. */

import type { Pose } from '../../board/motion.ts';
import {
  baselineOf,
  FONT,
  type Path,
  type Picture,
  pixelsOf,
  type Shape,
  showsAt,
  type Text,
  type Waypoint,
} from './picture.ts';

type Pen = CanvasRenderingContext2D;

/** Sharp on a dense screen. */
const PNG_DENSITY = 2;

function paintPath(pen: Pen, { path, fill, stroke }: Path): void {
  const outline = new Path2D(path);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(outline);
  }
  if (!stroke) return;
  pen.strokeStyle = stroke.colour;
  pen.lineWidth = stroke.width;
  pen.globalAlpha = stroke.opacity ?? 1;
  pen.setLineDash(stroke.dashes ?? []);
  pen.stroke(outline);
  pen.globalAlpha = 1;
}

function paintText(pen: Pen, shape: Text): void {
  pen.font = `${shape.bold ? 'bold' : ''} ${shape.size}px ${FONT}`;
  pen.textAlign = shape.centred ? 'center' : 'left';
  pen.fillStyle = shape.fill;
  pen.fillText(shape.text, shape.x, baselineOf(shape));
}

function poseInFlight(flight: Waypoint[], time: number): Partial<Pose> {
  const before = flight.findLast((point) => point.time <= time);
  const after = flight.find((point) => point.time > time);
  if (!before || !after) return before ?? after ?? {};
  const share = (time - before.time) / (after.time - before.time);
  const between = (key: keyof Pose) => before[key] + (after[key] - before[key]) * share;
  return { x: between('x'), y: between('y'), scale: between('scale') };
}

function paintShape(pen: Pen, shape: Shape, time: number): void {
  if ('path' in shape) paintPath(pen, shape);
  else if ('text' in shape) paintText(pen, shape);
  else if (showsAt(shape, time)) {
    const { flight, pose = {} } = shape;
    const { x = 0, y = 0, scale = 1 } = flight ? poseInFlight(flight, time) : pose;
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    for (const part of shape.shapes) paintShape(pen, part, time);
    pen.restore();
  }
}

/** A blank canvas for `picture`, with `density` pixels to a CSS pixel, that counts in its units. */
export function penFor(picture: Picture, density: number): Pen {
  const { width, height } = pixelsOf(picture, density);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.lang = picture.language;
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('no canvas');
  pen.scale(canvas.width / picture.width, canvas.height / picture.height);
  pen.lineCap = pen.lineJoin = 'round';
  return pen;
}

/** Paints the shapes as they are at `time`, without the paper. */
export const paint = (pen: Pen, { shapes }: Picture, time: number): void =>
  paintShape(pen, { shapes }, time);

export function toPng(picture: Picture): Promise<Blob> {
  const pen = penFor(picture, PNG_DENSITY);
  paintPath(pen, picture.paper);
  paint(pen, picture, 0);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('no PNG')))),
  );
}
