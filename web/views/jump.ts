export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  scale: number;
}

/** How much of a move's time its knight spends in the air. */
export const JUMP_SHARE = 0.6;
const FRAMES = 12;

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Where a knight is, measured from `to`, when `progress` of its jump lies behind it. */
export function poseAt(from: Point, to: Point, height: number, progress: number): Pose {
  const left = 1 - progress;
  const lift = 4 * left * progress;
  const x = (from.x - to.x) * left;
  const y = (from.y - to.y) * left - height * lift;
  return { x, y, scale: 1 + lift / 5 };
}

/** Makes `piece`, already drawn at `to`, arrive there from `from` along an arc `height` high. */
export function jump(
  piece: Element | null,
  from: Point,
  to: Point,
  height: number,
  duration: number,
): Animation | undefined {
  if (!piece || prefersStillness()) return undefined;
  const frames = Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const { x, y, scale } = poseAt(from, to, height, frame / FRAMES);
    return { transform: `translate(${x}px,${y}px) scale(${scale})` };
  });
  return piece.animate(frames, { duration, easing: 'ease-in-out' });
}
