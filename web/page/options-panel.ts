import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { ALGORITHMS, HEURISTICS } from '../game/setup.ts';
import { elementWords } from '../i18n/element-words.ts';
import type { Address } from './address.ts';
import type { Page } from './page.ts';
import { panel } from './panel.ts';
import type { PositionForm } from './position-form.ts';

export const optionsPanel = (page: Page, form: PositionForm) =>
  panel(page, 'options', page.words.options, () => {
    const { words, address } = page;
    const { algorithms } = elementWords(page.language);
    const set = (key: keyof Address) => (event: Event) => {
      const value = (event.target as HTMLInputElement).value || undefined;
      // The bound belongs to IDA*, and a step to the solution that it was a step of.
      const dropped = key === 'algorithm' ? { heuristic: undefined } : {};
      page.go({ ...dropped, step: address.moves && address.step, [key]: value });
    };
    const option = (value: string, label: string, current = '') =>
      html`<option value=${value} .selected=${live(value === current)}>${label}</option>`;

    return html`<div class="fields">
        <label>${words.algorithm}
          <select @change=${set('algorithm')}>
            ${ALGORITHMS.map((name) => option(name === 'auto' ? '' : name, algorithms[name], address.algorithm))}
          </select>
        </label>
        <label>${words.heuristic}
          <select ?disabled=${address.algorithm !== 'ida'} @change=${set('heuristic')}>
            ${option('', algorithms.auto, address.heuristic)}
            ${HEURISTICS.map((name) => option(name, words.heuristics[name], address.heuristic))}
          </select>
        </label>
        <label>${words.maxMoves}
          <input type="number" min="0" placeholder=${words.noLimit}
            .value=${address['max-moves'] ?? ''} @change=${set('max-moves')}>
        </label>
        <button @click=${() => form.askForGoal()}>${words.otherGoal}</button>
      </div>
      <p class="muted">${words.optionsHelp}</p>`;
  });
