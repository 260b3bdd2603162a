import type { Budget } from '../../wasm/types.ts';

/** The core's own defaults. */
const FIRST = { maxNodes: 100_000_000, maxMemory: 512 };
/** A WebAssembly memory cannot be counted on past this. */
const MOST_MEGABYTES = 2048;

/** The budget for "keep searching". Memory grows only if its lack was the `cause` of stopping. */
export function largerBudget(budget: Budget, cause: string | undefined): Budget {
  const { maxNodes = FIRST.maxNodes, maxMemory = FIRST.maxMemory } = budget;
  return {
    maxNodes: maxNodes * 4,
    maxMemory: cause === 'memory-budget' ? Math.min(maxMemory * 2, MOST_MEGABYTES) : maxMemory,
  };
}
