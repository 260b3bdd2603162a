import { attempt } from './commands.js';

export const NATIVE = 'build/native/knights';

/** Runs the native command. */
export const knights = (args, input) => attempt(NATIVE, args, { input });

/** Runs a line of shell in which `knights` is the native command. */
export const shell = (line) =>
  attempt('bash', ['-c', `knights() { ${NATIVE} "$@"; }; set -o pipefail; ${line}`]);

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
