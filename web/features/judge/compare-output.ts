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

/** The page gets a turn after this many, so that a long comparison never freezes it. */
const LINES_A_TURN = 5000;

/** What a line answers, however it is worded: a number of moves, -1 for "too far", or NaN. */
function answerOf(line: string): number {
  const text = line.replace(/^\s*case\s*#?\s*\d+/i, '');
  if (/unsol|impossible|not\s+solv|no\s+solution/i.test(text)) return -1;
  return Number(/-?\d+/.exec(text)?.[0]);
}

function mistakeIn(given: string, expected: string): Mistake {
  if (given.replace(/\s/g, '') === expected.replace(/\s/g, '')) return 'spacing';
  return answerOf(given) === answerOf(expected) ? 'wording' : 'number';
}

/** Compares a program's output with the right lines. Line ends and the file's end do not count. */
export async function compareOutput(expected: string[], output: string): Promise<Comparison> {
  const differences: Difference[] = [];
  let index = 0;
  let blanks = '';
  for (const line of output.split(/\r\n?|\n/)) {
    // An empty line is a fault of the answer after it, and must not shift all the rest.
    if (!line.trim()) {
      blanks += '\n';
      continue;
    }
    const [given, right] = [blanks + line, expected[index]];
    if (right !== undefined && given !== right)
      differences.push({ index, given, mistake: mistakeIn(given, right) });
    blanks = '';
    if (++index % LINES_A_TURN === 0) await new Promise((resume) => setTimeout(resume));
  }
  const surplus = Math.max(0, index - expected.length);
  for (; index < expected.length; index++)
    differences.push({ index, given: '', mistake: 'missing' });
  return { differences, surplus };
}
