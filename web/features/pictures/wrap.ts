/** Breaks text into lines. SVG 1.1 cannot, and the reader's font is unknown, so widths are generous. */

/** Characters that are an em wide, and that a line may end after. */
const WIDE = '\\u2e80-\\ud7af\\uff00-\\uffef\\p{Extended_Pictographic}';
/** What belongs with the character before it: accents, joined emoji and closing punctuation. */
const CLINGING = '(?:[\\p{M}\\p{Emoji_Modifier}\\p{Pe}\\p{Pf}\\p{Po}]|\\u200d.)*';
const WORD = new RegExp(`(?:[${WIDE}]${CLINGING}|[^\\s${WIDE}]+) ?`, 'gu');

/** In ems. The first pattern that a character matches gives its width. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [new RegExp(`[${WIDE}MWmw@%…—]`, 'u'), 1],
  [/[ fijlrtI.,:;!'()-]/, 0.36],
  [/[a-z\d]/, 0.62],
];

export const widthOf = (text: string): number =>
  [...text].reduce((sum, sign) => sum + (WIDTHS.find(([is]) => is.test(sign))?.[1] ?? 0.75), 0);

/** The lines of `text`, each at most `ems` wide. A word that is wider than that is cut. */
export function wrap(text: string, ems: number): string[] {
  const words = text.replace(/\s+/g, ' ').match(WORD) ?? [];
  const lines: string[] = [];
  let room = 0;
  for (const piece of words.flatMap((word) => (widthOf(word) > ems ? [...word] : word))) {
    if (widthOf(piece.trimEnd()) > room) {
      lines.push('');
      room = ems;
    }
    lines[lines.length - 1] += piece;
    room -= widthOf(piece);
  }
  return lines.map((line) => line.trim());
}
