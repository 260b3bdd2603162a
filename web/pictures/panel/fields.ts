import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Panel } from './choices.ts';

const fieldOf = (event: Event) => event.target as HTMLInputElement;

export const checkbox = (
  { choices, choose }: Panel,
  key: 'autoplay' | 'editable' | 'goal' | 'coordinates',
  label: string,
  enabled = true,
) =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(enabled && choices[key])} ?disabled=${!enabled}
      @change=${(event: Event) => choose({ [key]: fieldOf(event).checked })}>${label}
  </label>`;

/** `options` holds each value with its name. */
export const menu = (
  { choose }: Panel,
  key: 'mode' | 'file',
  label: string,
  current: string,
  options: [string, string][],
) =>
  html`<label>${label}
    <select @change=${(event: Event) => choose({ [key]: fieldOf(event).value })}>
      ${options.map(
        ([value, name]) =>
          html`<option value=${value} .selected=${live(value === current)}>${name}</option>`,
      )}
    </select>
  </label>`;

export const typedInto =
  ({ choose }: Panel, key: 'title' | 'site') =>
  (event: Event) =>
    choose({ [key]: fieldOf(event).value });
