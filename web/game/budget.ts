import type { Budget, SolveResult } from '../../wasm/types.ts';

/** The core's default nodes differ by search, so the nodes that were spent may raise this. */
const FIRST = { maxNodes: 100_000_000, maxMemory: 512 };
/** A WebAssembly memory cannot be counted on past this. */
const MOST_MEGABYTES = 2048;

/** The budget for "keep searching". Memory grows only if its lack stopped the last search. */
export function largerBudget(budget: Budget, { nodes = 0, cause }: Partial<SolveResult>): Budget {
  const { maxNodes = FIRST.maxNodes, maxMemory = FIRST.maxMemory } = budget;
  return {
    maxNodes: Math.max(maxNodes, nodes) * 4,
    maxMemory:
      cause?.code === 'memory-budget' ? Math.min(maxMemory * 2, MOST_MEGABYTES) : maxMemory,
  };
}
