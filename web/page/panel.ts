import { html, nothing } from 'lit';
import type { Page } from './page.ts';

const opened = new Set<string>();

export const isOpen = (name: string): boolean => opened.has(name);

/** A part of the page that waits, closed and costing nothing, until it is wanted. */
export function panel(page: Page, name: string, title: string, content: () => unknown) {
  const toggle = (event: Event) => {
    if ((event.target as HTMLDetailsElement).open) opened.add(name);
    else opened.delete(name);
    page.update();
  };
  return html`<details @toggle=${toggle}>
    <summary>${title}</summary>${opened.has(name) ? html`<div class="stack">${content()}</div>` : nothing}
  </details>`;
}
