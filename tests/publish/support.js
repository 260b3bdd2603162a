/** An author's folder, and the real publishing tools, which come from conda-forge. */
import { join } from 'node:path';
import { pathWith } from '../../scripts/support/process.ts';
import { fromConda } from '../../scripts/toolchain/fetch.ts';
import { consumer, write } from '../package/consumer.js';
import { test } from '../support/hosts.js';
import { snippet } from '../support/snippets.js';

export const recipe = (tool, language) => snippet('authoring', tool, language);

/** The `cwd` and `env` for running the programs of a conda package beside `files`. */
export async function workplace(condaPackage, files) {
  test.setTimeout(600_000);
  const prefix = await fromConda(condaPackage);
  test.skip(!prefix, 'It needs micromamba, mamba or conda');
  const cwd = await consumer();
  write(cwd, files);
  return { cwd, env: { PATH: pathWith(join(prefix, 'bin')), CONDA_PREFIX: prefix } };
}
