import type { Budget, SolveResult } from '../../wasm/types.ts';

/** The core's default nodes differ by search, so the nodes that were spent may raise this. */
const FIRST_NODES = 100_000_000;

/** In megabytes: what a search gets unasked on this device, and the most that it is offered. */
export function memoryBudgets(): { usual: number; most: number } {
  // A phone or tablet ends a tab that holds some hundreds of megabytes, with no error to catch.
  if (globalThis.matchMedia?.('(pointer: coarse)').matches) return { usual: 128, most: 256 };
  // Only Chromium tells the gigabytes. A module's whole memory, scraps and all, must fit in two.
  const { deviceMemory = 8 } = (globalThis.navigator ?? {}) as { deviceMemory?: number };
  return { usual: Math.min(128 * deviceMemory, 512), most: Math.min(256 * deviceMemory, 1536) };
}

/** Whether a larger budget, or another try, may decide what this result left undecided. */
export const ranOut = ({ cause }: SolveResult): boolean =>
  ['node-budget', 'memory-budget', 'out-of-memory'].includes(cause?.code ?? '');

/** The budget for "Keep searching". Memory grows only if its lack stopped the last search. */
export function largerBudget(budget: Budget, { nodes = 0, cause }: Partial<SolveResult>): Budget {
  const { usual, most } = memoryBudgets();
  const { maxNodes = FIRST_NODES, maxMemory = usual } = budget;
  const doubled = Math.max(maxMemory, Math.min(maxMemory * 2, most));
  return {
    maxNodes: Math.max(maxNodes, nodes) * 4,
    maxMemory: cause?.code === 'memory-budget' ? doubled : maxMemory,
  };
}
