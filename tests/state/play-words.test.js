import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sentence } from '../../web/i18n/sentence.ts';

test("the core's messages read as prose, and names and quotations stay as they are", () => {
  for (const [message, params, prose] of [
    ['it holds 1 white knight(s), not 11 knight(s)', {}, 'It holds 1 white knight, not 11 knights'],
    ['1 case(s) were announced', {}, '1 case was announced'],
    [
      'the budget of 1000000 nodes ran out',
      { limit: '1000000' },
      'The budget of 1,000,000 nodes ran out',
    ],
    ["'10110' is no goal", { value: "'10110'" }, "'10110' is no goal"],
    [
      "got 'Solvable in 7 move(s).'",
      { got: 'Solvable in 7 move(s).' },
      "Got 'Solvable in 7 move(s).'",
    ],
    ['h2 is a hole', { square: 'h2' }, 'h2 is a hole'],
    ['max-moves must be whole', { name: 'max-moves' }, 'max-moves must be whole'],
  ]) {
    assert.equal(sentence({ code: '', message, params }, 'en'), prose);
  }
});
