import type { Fault, JudgeCase, Message, MessageParams } from '../../wasm/types.ts';

/** Bad input, or a solver that could not run. `code` and `params` let a page translate it. */
export class PuzzleError extends Error implements Message {
  override name = 'PuzzleError';
  declare readonly code: string;
  declare readonly params: MessageParams;
  declare readonly line?: number;
  declare readonly column?: number;
  /** The text that `line` and `column` point into, when it is not the position or judge file. */
  declare readonly source?: NonNullable<Message['source']>;
  /** From `judge`: the answers to the cases before the fault. */
  declare readonly output?: string;
  declare readonly warnings?: Message[];
  declare readonly cases?: JudgeCase[];

  constructor({ message, ...details }: Fault) {
    super(message);
    Object.assign(this, details);
  }
}
