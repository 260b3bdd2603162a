/** What judge_requests.cpp takes and gives. */
import type { Budget, Message } from './types.ts';

export type JudgeFormat = 'uva' | 'lightoj' | 'scoi';

export interface JudgeCase {
  position: string;
  /** The line of the case's first row. */
  line: number;
  /** The true distance, even past the judge's limit. */
  distance: number;
}

export interface JudgeResult {
  output: string;
  warnings: Message[];
  /** Present when the request asked for `cases`. */
  cases?: JudgeCase[];
}

export interface JudgeWork {
  judge: {
    takes: Budget & {
      format: JudgeFormat;
      input: string | Uint8Array;
      cases?: boolean | undefined;
    };
    gives: JudgeResult;
  };
  /** Writes positions, one a line in `input`, as a judge's input file. */
  'judge-file': { takes: { format: JudgeFormat; input: string }; gives: { output: string } };
}
