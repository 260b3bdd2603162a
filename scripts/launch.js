/**
 * Runs scripts/tasks/NAME.ts. This one file is JavaScript, because it has to install the npm
 * packages before anything can run TypeScript.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const [task, ...args] = process.argv.slice(2);
// npm also calls `prepare` for a plain `npm install` in the checkout, which needs no build.
const { npm_command = '', INIT_CWD = '' } = process.env;
if (task === 'prepare' && /^(install|ci)$/.test(npm_command) && INIT_CWD === process.cwd()) {
  process.exit();
}

/** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (file) =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
const installed = packagesIn('node_modules/.package-lock.json');
const upToDate = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
);
if (!upToDate) {
  console.error('Installing npm packages…');
  const command =
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import('tsx/esm/api');
register();
try {
  await (await import(`./tasks/${task}.ts`)).default(args);
} catch (error) {
  const explained = error instanceof Error && error.name === 'TaskError';
  console.error(explained ? `\n${error.message}` : error);
  process.exit(1);
}
