import assert from 'node:assert/strict';
import { test } from 'node:test';
import { largerBudget, memoryBudgets } from '../../web/solver/budget.ts';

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

test('a phone, or a computer with little memory, is asked for less', (context) => {
  const full = { cause: { code: 'memory-budget' } };
  const before = Object.getOwnPropertyDescriptor(globalThis, 'navigator') ?? { value: undefined };
  context.after(() => {
    delete globalThis.matchMedia;
    Object.defineProperty(globalThis, 'navigator', before);
  });
  Object.defineProperty(globalThis, 'navigator', {
    value: { deviceMemory: 2 },
    configurable: true,
  });
  assert.deepEqual(memoryBudgets(), { usual: 256, most: 512 });

  globalThis.matchMedia = (query) => ({ matches: query === '(pointer: coarse)' });
  assert.equal(largerBudget({}, {}).maxMemory, 128);
  assert.equal(largerBudget({}, full).maxMemory, 256);
  assert.equal(largerBudget({ maxMemory: 256 }, full).maxMemory, 256);
});
