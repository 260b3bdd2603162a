/** Defines a custom element, unless another copy of the script has, or there is no registry. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
