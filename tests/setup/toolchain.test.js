/**
 * Finding and fetching tools, on a pretend machine: an empty cache, and a PATH that holds only
 * the stand-ins that each test writes. Nothing here reaches a network.
 */
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { attempt, commitAll, output, temporaryFolder } from '../support/commands.js';

function machine(programs = {}) {
  const home = temporaryFolder();
  const [bin, cache, log] = ['bin', 'my cache', 'log'].map((name) => join(home, name));
  mkdirSync(bin);
  writeFileSync(log, '');
  const prelude = `#!/bin/sh\necho "\${0##*/} $*" >> '${log}'\nPATH='${process.env.PATH}'\n`;
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(bin, name), prelude + script, { mode: 0o755 });
  }
  /** Calls a function of scripts/toolchain on that machine. */
  async function ask(file, name, settings) {
    const code = `const { ${name} } = await import('./scripts/toolchain/${file}.ts');
      console.log(JSON.stringify(await ${name}().catch(({ message }) => ({ error: message }))))`;
    const env = { PATH: bin, KNIGHTS_CACHE: cache, ...settings };
    const args = ['--import', 'tsx', '--input-type=module', '--eval', code];
    return JSON.parse(await output(process.execPath, args, { env }));
  }
  const calls = (name) =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter((line) => line.startsWith(name));
  return { bin, cache, ask, calls };
}

const emccOf = (version) => ({ emcc: `echo 'emcc (Emscripten) ${version}'`, emcmake: '' });
const MICROMAMBA = 'sleep 0.3; mkdir -p "$4/bin"';

for (const version of ['3.1.6', '4.0.20']) {
  test(`Emscripten ${version} on PATH is used as it is`, async () => {
    const { ask, calls } = machine({ ...emccOf(version), micromamba: MICROMAMBA });
    assert.match((await ask('emscripten', 'emscripten')).NODE_PATH, /\/usr\/share\/nodejs$/);
    assert.deepEqual(calls('micromamba'), []);
  });
}

test('the pinned one replaces one that is too old, and checkouts at once fetch it once', async () => {
  const { ask, calls, cache } = machine({ ...emccOf('2.0.8'), micromamba: MICROMAMBA });
  const answers = await Promise.all([1, 2, 3].map(() => ask('emscripten', 'emscripten')));
  for (const { PATH } of answers)
    assert.ok(PATH.startsWith(join(cache, 'conda-emscripten-3.1.58/bin')));
  assert.equal(calls('micromamba').length, 1);
  assert.match(calls('micromamba')[0], /--override-channels -c conda-forge emscripten=3\.1\.58$/);
});

test('a fetch that was cut short is cleared away and done again', async () => {
  const { ask, cache } = machine({ micromamba: MICROMAMBA });
  const folder = join(cache, 'conda-emscripten-3.1.58');
  mkdirSync(join(folder, 'half'), { recursive: true });
  writeFileSync(`${folder}.lock`, await output('sh', ['-c', 'echo $$']));
  assert.ok((await ask('emscripten', 'emscripten')).PATH.startsWith(folder));
  assert.equal(existsSync(join(folder, 'half')), false);
});

test('when conda fails and there is no apt, emsdk installs the pinned release', async () => {
  const sdk = temporaryFolder();
  writeFileSync(join(sdk, 'emsdk'), '#!/bin/sh\necho "$*" >> "$0.calls"\n', { mode: 0o755 });
  await commitAll(sdk);
  await output('git', ['branch', '3.1.58'], { cwd: sdk });
  const { ask, cache } = machine({ git: 'exec git "$@"', micromamba: 'exit 1' });
  const { PATH } = await ask('emscripten', 'emscripten', {
    KNIGHTS_EMSDK_URL: pathToFileURL(sdk).href,
  });
  assert.ok(PATH.startsWith(join(cache, 'emsdk-3.1.58/upstream/emscripten')));
  assert.equal(
    readFileSync(join(cache, 'emsdk-3.1.58/emsdk.calls'), 'utf8'),
    'install 3.1.58\nactivate 3.1.58\n',
  );
});

test("Debian's package is unpacked with what it lacks, and runs from the cache", async () => {
  const { ask, calls, cache } = machine({
    cmake: 'echo cmake version 3.10.2',
    'apt-get': `case "$*" in
      *--simulate*) printf 'Inst libuv1 (1)\\nInst libc6 [1] (2)\\nConf libuv1 (1)\\n' ;;
      *download*) touch cmake.deb ;;
    esac`,
    'dpkg-deb': `mkdir -p "$3/usr/bin" "$3/usr/lib/x86_64-linux-gnu"
      printf '#!/bin/sh\\necho "$1 $LD_LIBRARY_PATH"' > "$3/usr/bin/cmake"; chmod +x "$3/usr/bin/cmake"`,
  });
  const printed = await output(await ask('programs', 'cmake'), ['ran']);
  assert.ok(
    printed.startsWith('ran ') &&
      printed.includes(join(cache, 'debian-cmake/usr/lib/x86_64-linux-gnu')),
  );
  assert.match(calls('apt-get').at(-1), /download cmake libuv1$/);
});

test('with no way to fetch a tool, the last line installs it', async () => {
  const { ask } = machine();
  for (const [file, name] of [
    ['emscripten', 'emscripten'],
    ['programs', 'cmake'],
  ]) {
    const { error } = await ask(file, name);
    assert.match(error, new RegExp(`Install it with:\n  (sudo apt-get|brew) install ${name}$`));
  }
});

test('a task that does not know a name lists those that it does', async () => {
  const { status, stderr } = await attempt(process.execPath, [
    'scripts/launch.js',
    'build',
    'sight',
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /"sight".*native, site, package/);
});
