import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** The fields of each line after the heading. */
export const fixtureRows = (name) =>
  String(fixture(name))
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split('\t'));
