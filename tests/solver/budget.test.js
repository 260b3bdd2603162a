import assert from 'node:assert/strict';
import { test } from 'node:test';
import { largerBudget } from '../../web/solver/budget.ts';

test('"keep searching" allows four times the nodes that ran out, whatever the default was', () => {
  const spent = (nodes) => ({ nodes, cause: { code: 'node-budget' } });
  // The default budgets of IDA* and of breadth-first search.
  assert.deepEqual(largerBudget({}, spent(5e8)), { maxNodes: 2e9, maxMemory: 512 });
  assert.deepEqual(largerBudget({}, spent(1.25e8)), { maxNodes: 5e8, maxMemory: 512 });
  assert.equal(largerBudget({ maxNodes: 2e9 }, spent(2e9)).maxNodes, 8e9);
});

test('it doubles memory that ran out, up to what a module can have', () => {
  const full = { nodes: 3e7, cause: { code: 'memory-budget' } };
  assert.deepEqual(largerBudget({}, full), { maxNodes: 4e8, maxMemory: 1024 });
  assert.equal(largerBudget({ maxMemory: 1024 }, full).maxMemory, 1536);
  assert.equal(largerBudget({ maxMemory: 1536 }, full).maxMemory, 1536);
});
