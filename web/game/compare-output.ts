export const MISTAKES = ['number', 'wording', 'spacing', 'missing'] as const;
export type Mistake = (typeof MISTAKES)[number];

export interface Difference {
  /** The case, counted from 0. */
  index: number;
  mistake: Mistake;
  /** The line as it was written, led by a line break for each empty line before it. */
  given: string;
}

export interface Comparison {
  differences: Difference[];
  /** Lines after the last case's answer. */
  surplus: number;
}

/** What a line answers, however it is worded: a number of moves, -1 for "too far", or NaN. */
function answerOf(line: string): number {
  const text = line.replace(/^\s*case\s*#?\s*\d+/i, '');
  if (/un\s*s\w*|impossible|not\s+solv|no\s+solution/i.test(text)) return -1;
  return Number(/-?\d+/.exec(text)?.[0]);
}

function mistakeIn(given: string, expected: string): Mistake {
  if (given.replace(/\s/g, '') === expected.replace(/\s/g, '')) return 'spacing';
  return answerOf(given) === answerOf(expected) ? 'wording' : 'number';
}

/** Compares a program's output with the right lines. Line ends and the file's end do not count. */
export function compareOutput(expected: string[], output: string): Comparison {
  const answers: string[] = [];
  let blanks = '';
  for (const line of output.split(/\r\n?|\n/)) {
    // An empty line is a fault of the answer after it, and must not shift all the rest.
    if (line.trim()) answers.push(blanks + line);
    blanks = line.trim() ? '' : `${blanks}\n`;
  }

  const differences: Difference[] = [];
  expected.forEach((right, index) => {
    const given = answers[index];
    if (given === right) return;
    differences.push({
      index,
      given: given ?? '',
      mistake: given ? mistakeIn(given, right) : 'missing',
    });
  });
  return { differences, surplus: Math.max(0, answers.length - expected.length) };
}
