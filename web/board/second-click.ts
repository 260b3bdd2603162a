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
