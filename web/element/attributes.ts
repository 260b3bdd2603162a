import type { MessageParams } from '../../wasm/types.ts';
import { ALGORITHMS, EXPERIMENTS, HEURISTICS, MODES, SAMPLE, type Setup } from '../game/setup.ts';
import { PuzzleError } from '../solver/puzzle-error.ts';

/** Each attribute, with the type of the property that mirrors it. `lang` is every element's own. */
export const ATTRIBUTES = {
  position: String,
  goal: String,
  mode: String,
  algorithm: String,
  heuristic: String,
  'max-moves': Number,
  autoplay: Boolean,
  editable: Boolean,
  moves: String,
  step: Number,
  highlight: String,
  experiment: String,
};

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

const DEFAULTS: Record<string, string> = { position: SAMPLE, mode: 'solve', algorithm: 'auto' };
const LARGEST_NUMBER = 9999;
const LONGEST_QUOTE = 40;

function refuse(
  code: string,
  params: MessageParams & { name: string; value: string },
  rule: string,
): never {
  const { name, value } = params;
  const quoted = `'${value.slice(0, LONGEST_QUOTE)}${value.length > LONGEST_QUOTE ? '...' : ''}'`;
  const message = `${name} must be ${rule}, not ${quoted}`;
  throw new PuzzleError({ code, message, params: { ...params, value: quoted } });
}

/** An empty attribute counts as an absent one, as templates often leave them. */
const textOf = (element: Element, name: string) => element.getAttribute(name)?.trim() || undefined;

function choiceOf<T extends string>(
  element: Element,
  name: string,
  allowed: readonly T[],
): T | undefined {
  const value = textOf(element, name) as T | undefined;
  if (value === undefined || allowed.includes(value)) return value;
  const choices = allowed.join(', ');
  return refuse('bad-choice', { name, value, choices }, `one of ${choices}`);
}

function numberOf(element: Element, name: string): number | undefined {
  const value = textOf(element, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) <= LARGEST_NUMBER) return Number(value);
  const most = String(LARGEST_NUMBER);
  return refuse(
    'bad-number',
    { name, value, least: '0', most },
    `a whole number from 0 to ${most}`,
  );
}

export const stepOf = (element: Element): number | undefined => numberOf(element, 'step');

/** The squares to highlight, which must be on the board once `onBoard` can tell. */
export function highlightOf(element: Element, onBoard: (square: string) => boolean): string[] {
  const squares =
    textOf(element, 'highlight')
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  const value = squares.find((square) => !onBoard(square));
  if (value)
    refuse('bad-square', { name: 'highlight', value }, 'squares of this board, such as b1 c3');
  return squares;
}

/** Throws a PuzzleError for a bad setting. The texts are left for the core to judge. */
export function setupOf(element: Element): Setup {
  return {
    // Not trimmed: a space at either end may be the empty square.
    position: element.getAttribute('position') ?? SAMPLE,
    goal: (textOf(element, 'goal') && element.getAttribute('goal')) || undefined,
    moves: textOf(element, 'moves'),
    step: stepOf(element),
    mode: choiceOf(element, 'mode', MODES) ?? 'solve',
    autoplay: element.hasAttribute('autoplay'),
    experiment: choiceOf(element, 'experiment', EXPERIMENTS),
    settings: {
      algorithm: choiceOf(element, 'algorithm', ALGORITHMS),
      heuristic: choiceOf(element, 'heuristic', HEURISTICS),
      maxMoves: numberOf(element, 'max-moves'),
    },
  };
}

/** Gives `prototype` a property for each attribute that lacks one. The attribute is the only store. */
export function mirrorAttributes(prototype: Element): void {
  for (const [name, type] of Object.entries(ATTRIBUTES)) {
    if (propertyName(name) in prototype) continue;
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      get(this: Element) {
        const value = this.getAttribute(name);
        if (type === Boolean) return value !== null;
        return value === null ? DEFAULTS[name] : type(value);
      },
      set(this: Element, value: unknown) {
        if (type === Boolean) this.toggleAttribute(name, value === '' || Boolean(value));
        else if (value === undefined || value === null) this.removeAttribute(name);
        else this.setAttribute(name, Array.isArray(value) ? value.join(' ') : String(value));
      },
    });
  }
}
