/**
 * Runs scripts/tasks/NAME.ts. This one file is JavaScript, because it has to install the npm
 * packages before anything can run TypeScript.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const [task, ...args] = process.argv.slice(2);
// npm also calls `prepare` for a plain `npm install` in the checkout, which needs no build.
const { npm_command = '', INIT_CWD = '' } = process.env;
if (task === 'prepare' && /^(install|ci)$/.test(npm_command) && INIT_CWD === process.cwd()) {
  process.exit();
}

const stamp = 'node_modules/.installed-lock';
const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  console.error('Installing npm packages…');
  const command =
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lock);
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
