/** Buttons and fields: their look, their icons, and how they keep the focus and take clicks. */
import { css, html } from 'lit';

/** Buttons, menus and text, alike in the element, its extras and the page. */
export const controlStyles = css`
  *, ::before { box-sizing: border-box; }
  p, ol { margin: 0; padding: 0; }
  button, select {
    min-height: 2.5em;
    padding: 0 0.8em;
    border: 1px solid var(--_line);
    border-radius: 0.6em;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    white-space: nowrap;
  }
  button:hover { background: var(--_wash); }
  button.primary, button[aria-pressed='true'], button[aria-current='step'] {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
  }
  button[aria-disabled='true'] { opacity: 0.4; cursor: default; }
  input, progress { accent-color: light-dark(var(--_accent), color-mix(in srgb, var(--_accent) 65%, #fff)); }
  :focus-visible { outline: 2px solid var(--_text); outline-offset: 1px; }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  p.notice, .fault p, .warning {
    padding: 0.7em 0.9em;
    border: 1px solid var(--_line);
    border-left: 4px solid var(--_accent);
    border-radius: 0.4em;
    background: var(--_surface);
    overflow-wrap: anywhere;
  }
  .muted { color: var(--_muted); font-size: 0.875em; }
  .spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

/** Path data for `icon`, stroked in a box of 24 by 24. */
export const FIRST = 'M7 6v12M17 6l-6 6 6 6';
export const BACK = 'M15 6l-6 6 6 6';
export const FORWARD = 'M9 6l6 6-6 6';
export const LAST = 'M17 6v12M7 6l6 6-6 6';
export const PLAY = 'M8 5v14l11-7z';
export const PAUSE = 'M7 6v12h2V6zM15 6v12h2V6z';
export const UNDO = 'M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 010 9h-2';
export const REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h2';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';

export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

/** It is never `disabled`, which would drop the keyboard's focus at the end of a line. */
export const iconButton = (
  path: string,
  label: string,
  press: () => void,
  usable = true,
  kind = '',
) =>
  html`<button class="tool ${kind}" title=${label} aria-label=${label} aria-disabled=${!usable}
    @click=${() => usable && press()}>${icon(path)}</button>`;

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

/** Whether it has a box on the page, whatever might hide it. Asking lays the page out. */
export const isShown = (element: Element) => element.getClientRects().length > 0;

/**
 * Runs `draw`. If that removes or hides the control with the focus, the focus goes to the one that
 * `preferred` selects, or else to the first button or link of the nearest part that is left.
 */
export function keepingFocus(root: Document | ShadowRoot, draw: () => void, preferred = ''): void {
  const focused = root.activeElement;
  const around: Element[] = [];
  for (let part = focused?.parentElement; part; part = part.parentElement) around.push(part);
  draw();
  if (!focused || focused.localName === 'body' || isShown(focused)) return;
  const selector = preferred || 'button:not([tabindex="-1"]), a[href]';
  around
    .flatMap((part) => [...part.querySelectorAll<HTMLElement>(selector)])
    .find(isShown)
    ?.focus({ preventScroll: true });
}

/** A second click this soon after the first was made before its result could be seen. */
const QUICK_MILLISECONDS = 350;
const NEAR_PIXELS = 12;

let last: { click: MouseEvent; identity: unknown } | undefined;

/**
 * A listener for the capture phase. It drops a quick second click if the first one has put another
 * control under the pointer, or has changed what that control says.
 */
export function guardSecondClick(click: MouseEvent): void {
  // A key's click has no count, and one click may pass several guards.
  if (click.detail === 0 || click === last?.click) return;
  const control = click
    .composedPath()
    .find((part): part is Element => (part as Element).matches?.('button, a, [data-square]'));
  // A control that was drawn again with the same words is the same one to the reader.
  const identity = control?.textContent?.trim() || control;
  if (last && control && identity !== last.identity) {
    const { timeStamp, x, y } = last.click;
    // A mouse's clicks are counted, but not every touch screen counts taps.
    const soon = click.timeStamp - timeStamp < QUICK_MILLISECONDS;
    const quick = click.detail > 1 || (soon && matchMedia('(pointer: coarse)').matches);
    if (quick && Math.hypot(click.x - x, click.y - y) < NEAR_PIXELS) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
  }
  last = { click, identity };
}

/** Gives the focus to a square of the board, after a move by a control that the move removes. */
export function focusBoard(root: ParentNode | null | undefined, square?: string): void {
  const board = root?.querySelector('.frame knight-board')?.shadowRoot;
  board
    ?.querySelector<SVGElement>(square ? `[data-square=${square}]` : '[tabindex="0"]')
    ?.focus({ preventScroll: true });
}
