/** The few things that views need of the document beyond drawing. */

/** A server has no elements, and importing one there must be harmless. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * An element that draws itself once for any number of changes. It is the little of LitElement
 * that a board needs: the rest would be a tenth of an embed's JavaScript.
 */
export abstract class DrawnElement extends Base {
  readonly renderRoot = this.attachShadow({ mode: 'open' });
  /** Settles when the changes so far have been drawn. */
  updateComplete = Promise.resolve(true);
  #due = false;

  protected abstract draw(): void;

  connectedCallback(): void {
    this.requestUpdate();
  }

  requestUpdate(): void {
    if (this.#due || !this.isConnected) return;
    this.#due = true;
    this.updateComplete = Promise.resolve().then(() => {
      this.#due = false;
      this.draw();
      return true;
    });
  }
}

/** Gives `prototype` properties that have the element drawn again when they change. */
export function redrawOn<Drawn extends DrawnElement>(prototype: Drawn, names: (keyof Drawn)[]) {
  for (const name of names) {
    const values = new WeakMap<Drawn, unknown>();
    Object.defineProperty(prototype, name, {
      get(this: Drawn) {
        return values.get(this);
      },
      set(this: Drawn, value: unknown) {
        if (value !== values.get(this)) this.requestUpdate();
        values.set(this, value);
      },
    });
  }
}

/** Defines a custom element, unless another copy of the script has, or there is no registry. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}

/** What `adopt` needs of a style sheet. Lit's `css` gives one too. */
export interface Styles {
  cssText: string;
}

/** For the styles that every embed has, which would otherwise bring Lit's style code with them. */
export const css = (parts: TemplateStringsArray, ...values: string[]): Styles => ({
  cssText: String.raw({ raw: parts }, ...values),
});

const sheetsByDocument = new WeakMap<Document, Map<Styles, CSSStyleSheet>>();

/**
 * Makes `styles` the adopted style sheets of `root`. Lit's own would be lost when an element moves
 * to another document, because a sheet serves only the document that it was made for.
 */
export function adopt(root: Document | ShadowRoot, styles: (Styles | undefined)[]): void {
  const document = root.ownerDocument ?? root;
  const view = document.defaultView;
  if (!view) return;
  const made = sheetsByDocument.get(document) ?? new Map();
  sheetsByDocument.set(document, made);
  const sheets = styles.flatMap((style) => {
    if (style && !made.has(style)) {
      made.set(style, new view.CSSStyleSheet()).get(style).replaceSync(style.cssText);
    }
    return made.get(style) ?? [];
  });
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
