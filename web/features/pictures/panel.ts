/** What every part of the Embed panel is drawn from, and its form fields. */
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { pictureWords } from '../../i18n/page-words.ts';
import { valueIn } from '../../ui/controls.ts';
import type { Scene } from '../../ui/scene.ts';
import type { Choices } from './choices.ts';

export interface Panel {
  scene: Scene;
  words: ReturnType<typeof pictureWords>;
  choices: Choices;
  /** The reader's title, or the one that stands in for it. */
  title: string;
  choose(changes: Partial<Choices>): void;
}

export const checkbox = (
  { choices, choose }: Panel,
  key: 'autoplay' | 'editable' | 'keepsNotes' | 'goal' | 'coordinates',
  label: string,
  enabled = true,
) =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(enabled && choices[key])} ?disabled=${!enabled}
      @change=${() => choose({ [key]: !choices[key] })}>${label}
  </label>`;

export const choosing =
  ({ choose }: Panel, key: 'title' | 'site' | 'mode' | 'file') =>
  (event: Event) =>
    choose({ [key]: valueIn(event) });

/** `options` holds each value with its name. */
export const menu = (
  panel: Panel,
  key: 'mode' | 'file',
  label: string,
  current: string,
  options: [string, string][],
) =>
  html`<label>${label}
    <select @change=${choosing(panel, key)}>
      ${options.map(
        ([value, name]) =>
          html`<option value=${value} .selected=${live(value === current)}>${name}</option>`,
      )}
    </select>
  </label>`;
