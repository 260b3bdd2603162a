import type { Square } from '../state/position.ts';
import { type Point, UNIT } from './geometry.ts';

/** A press that travels fewer pixels than this is a click. */
const DRAG_THRESHOLD = 8;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest of `squares` in the direction of an arrow key, past any holes. */
export function squareToward(squares: Square[], from: Square, key: string): Square | undefined {
  const way = ARROWS[key];
  if (!way) return undefined;
  // Leaving the line costs more than any distance along it, so every square stays reachable.
  const along = (square: Square) =>
    (square.column - from.column) * way.x + (square.row - from.row) * way.y;
  const aside = (square: Square) =>
    Math.abs((square.column - from.column) * way.y + (square.row - from.row) * way.x);
  const cost = (square: Square) => along(square) + 10 * aside(square);
  return squares.filter((square) => along(square) > 0).sort((a, b) => cost(a) - cost(b))[0] ?? from;
}

export interface DragListener {
  /** The pointer is `offset` board units from where it was pressed. */
  moved(offset: Point): void;
  /** It was let go this many columns and rows away, or the browser took it over to scroll. */
  ended(squares: Point | undefined): void;
}

/** Follows a press on a square, and reports it only once it has become a drag. */
export function followDrag(press: PointerEvent, listener: DragListener): void {
  const square = press.currentTarget as SVGRectElement;
  const box = square.getBoundingClientRect();
  const pixels = (box.width * UNIT) / square.width.baseVal.value;
  const following = new AbortController();
  let dragging = false;

  const on = (type: string, handle: (event: PointerEvent) => void) =>
    square.ownerDocument.addEventListener(
      type,
      (event) =>
        (event as PointerEvent).pointerId === press.pointerId && handle(event as PointerEvent),
      { signal: following.signal, capture: true },
    );
  const end = (squares?: Point) => {
    following.abort();
    if (dragging) listener.ended(squares);
  };

  on('pointermove', ({ clientX, clientY }) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    dragging ||= Math.hypot(x, y) > DRAG_THRESHOLD;
    if (dragging) listener.moved({ x: (x * UNIT) / pixels, y: (y * UNIT) / pixels });
  });
  on('pointerup', ({ clientX, clientY }) =>
    end({ x: Math.floor((clientX - box.x) / pixels), y: Math.floor((clientY - box.y) / pixels) }),
  );
  on('pointercancel', () => end());
}
