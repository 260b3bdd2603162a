import assert from 'node:assert/strict';
import { test } from 'node:test';
import { largerBudget } from '../../web/game/budget.ts';

test('"keep searching" allows four times the nodes that ran out, whatever the default was', () => {
  const spent = (nodes) => ({ nodes, cause: { code: 'node-budget' } });
  // The default budgets of IDA* and of breadth-first search.
  assert.deepEqual(largerBudget({}, spent(5e8)), { maxNodes: 2e9, maxMemory: 512 });
  assert.deepEqual(largerBudget({}, spent(1.25e8)), { maxNodes: 5e8, maxMemory: 512 });
  assert.equal(largerBudget({ maxNodes: 2e9 }, spent(2e9)).maxNodes, 8e9);
});

test('it doubles memory that ran out, up to 2 GB', () => {
  const full = { nodes: 3e7, cause: { code: 'memory-budget' } };
  assert.deepEqual(largerBudget({}, full), { maxNodes: 4e8, maxMemory: 1024 });
  assert.equal(largerBudget({ maxMemory: 2048 }, full).maxMemory, 2048);
});
