import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { corePhrases } from '../support/phrases.js';

const gapsIn = (sentence) => [...new Set(sentence.match(/\{\w+\}/g))].sort();

for (const language of readdirSync('web/i18n/languages').filter((name) => name !== 'en')) {
  test(`${language} translates each of the core's codes, with the same gaps`, async () => {
    const catalogue = corePhrases();
    const phrases = [...catalogue.matchAll(/Phrase \w+\{\s*"([\w-]+)",(.*?)"\};/gs)];
    assert.equal(phrases.length, catalogue.match(/constexpr Phrase/g).length);
    const expected = {
      ...Object.fromEntries(phrases.map(([, code, sentence]) => [code, gapsIn(sentence)])),
      'bad-square': ['{name}', '{value}'],
      'load-failed': ['{detail}'],
      'no-simd': [],
      'old-browser': [],
      'worker-died': [],
    };
    const { messages: words } = await import(`../../web/i18n/languages/${language}/messages.ts`);
    const found = Object.entries(words.sentences).map(([code, text]) => [code, gapsIn(text)]);
    assert.deepEqual(Object.fromEntries(found), expected);
  });
}
