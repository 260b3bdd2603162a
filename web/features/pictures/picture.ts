/** A drawing as plain data. svg.ts writes it down and canvas.ts paints it, so all formats agree. */
import type { Pose } from '../../board/motion.ts';

export interface Picture {
  title: string;
  description: string;
  language: string;
  /** In the board's units. */
  width: number;
  height: number;
  /** CSS pixels to a unit. */
  zoom: number;
  /** A rounded sheet under the shapes. */
  paper: Path;
  shapes: Shape[];
  /** Milliseconds until it starts over; 0 for a still. */
  duration: number;
}

export type Shape = Path | Text | Group;

export interface Path {
  path: string;
  fill?: string;
  /** Always with round ends and joins. */
  stroke?: { colour: string; width: number; opacity?: number; dashes?: number[] };
}

export interface Text {
  text: string;
  x: number;
  /** The middle of the line. */
  y: number;
  size: number;
  fill: string;
  bold?: boolean;
  centred?: boolean;
}

export interface Group {
  shapes: Shape[];
  /** Groups of one name have the same still shapes, which a file then needs only once. */
  name?: string;
  pose?: Partial<Pose>;
  /** It shows from the first time until just before the second. */
  during?: Span;
  /** Poses to pass through, in straight lines, in place of `pose`. */
  flight?: Waypoint[];
}

export type Span = [from: number, until: number];
export type Waypoint = Pose & { time: number };

export const FONT = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif";

/** Programs that read SVG disagree about `dominant-baseline`, so text is placed without it. */
export const baselineOf = ({ y, size }: Text): number => y + size * 0.36;

export const showsAt = ({ during }: Group, time: number): boolean =>
  !during || (during[0] <= time && time < during[1]);

export const pixelsOf = ({ width, height, zoom }: Picture, density = 1) => ({
  width: Math.round(width * zoom) * density,
  height: Math.round(height * zoom) * density,
});

export function roundedBox(x: number, y: number, width: number, height: number, radius: number) {
  const corner = (dx: number, dy: number) =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return (
    `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`
  );
}
