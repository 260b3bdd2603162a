/** The few things that views need of the document beyond drawing. */
import type { CSSResult } from 'lit';

/** Defines a custom element, unless another copy of the script has, or there is no registry. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}

/** Makes `styles` the adopted style sheets of `root`. */
export function adopt(root: Document | ShadowRoot, styles: (CSSResult | undefined)[]): void {
  const sheets = styles.flatMap((style) => style?.styleSheet ?? []);
  const { adoptedStyleSheets: before } = root;
  if (sheets.length !== before.length || sheets.some((sheet, index) => sheet !== before[index])) {
    root.adoptedStyleSheets = sheets;
  }
}

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

const isShown = (element: Element) => element.isConnected && !element.closest('[hidden]');

/**
 * Runs `draw`. If that removes the control with the focus, the focus goes to the one that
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
