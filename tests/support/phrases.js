import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The text of every phrases.hpp in the core. */
export const corePhrases = () =>
  readdirSync('core/knights')
    .map((folder) => `core/knights/${folder}/phrases.hpp`)
    .filter(existsSync)
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
