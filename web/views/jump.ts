export interface Point {
  x: number;
  y: number;
}

const FRAMES = 12;

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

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
    const left = 1 - frame / FRAMES;
    const lift = 4 * left * (1 - left);
    const x = (from.x - to.x) * left;
    const y = (from.y - to.y) * left - height * lift;
    return { transform: `translate(${x}px,${y}px) scale(${1 + lift / 5})` };
  });
  return piece.animate(frames, { duration, easing: 'ease-in-out' });
}
