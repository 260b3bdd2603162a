/** The element's attributes are the settings, and each has a property that mirrors it. */
import {
  NAMES,
  type Name,
  SAMPLE,
  SETTINGS,
  type Settings,
  settingFrom,
} from '../state/settings.ts';

/** `lang` is every element's own. */
export const ATTRIBUTES = Object.fromEntries(
  Object.entries(SETTINGS).filter(([name]) => name !== 'lang'),
) as Omit<typeof SETTINGS, 'lang'>;

const DEFAULTS: Settings = { position: SAMPLE, rules: 'free', mode: 'solve', algorithm: 'auto' };

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

export const attributeOf = (element: Element, name: Name): string | undefined =>
  settingFrom(name, element.getAttribute(name));

/** Writes `value` as the attribute's text, or removes the attribute if there is none. */
export function writeAttribute(element: Element, name: Name, value: unknown): void {
  if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, Array.isArray(value) ? value.join(' ') : String(value));
}

/** Gives `prototype` a property for each attribute that lacks one. */
export function mirrorAttributes(prototype: Element): void {
  for (const name of NAMES) {
    if (name === 'lang' || propertyName(name) in prototype) continue;
    const { type } = SETTINGS[name];
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      get(this: Element) {
        const text = this.getAttribute(name);
        if (type === 'flag') return text !== null;
        if (text === null) return DEFAULTS[name];
        return type === 'number' ? Number(text) : text;
      },
      set(this: Element, value: unknown) {
        if (type === 'flag') this.toggleAttribute(name, value === '' || Boolean(value));
        else writeAttribute(this, name, value);
      },
    });
  }
}
