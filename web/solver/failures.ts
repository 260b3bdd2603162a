import type { Fault } from '../../wasm/types.ts';

const sentences = {
  'no-simd': 'This browser has no WebAssembly SIMD, which the solver needs. Please update it.',
  'old-browser':
    'This browser is too old. Please use Chrome 111, Firefox 115, Safari 16.4 or later.',
  'load-failed': 'A part of the program could not be loaded',
  'worker-died': 'The solver stopped unexpectedly. Please try again.',
  'out-of-memory': 'The solver ran out of memory. Please try again.',
};

/** The ways to fail that are no fault of the input, and so are not in the core's catalogue. */
export type FailureCode = keyof typeof sentences;

export function failure(code: FailureCode, cause?: unknown): Fault {
  const detail = cause instanceof Error ? cause.message : String(cause ?? '');
  const message = code === 'load-failed' ? `${sentences[code]}: ${detail}` : sentences[code];
  return { code, message, params: { detail } };
}
