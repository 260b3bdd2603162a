/** Our own checks must be able to fail, and must not pass for having checked nothing. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { checkCompatibility } from '../../scripts/lint/compat.ts';
import { checkLayers } from '../../scripts/lint/layers.ts';
import { writeFolder } from '../../scripts/support/files.ts';
import { attempt, temporaryFolder } from '../support/commands.js';

function folderWith(files) {
  const folder = temporaryFolder();
  writeFolder(folder, new Map(Object.entries(files)));
  return folder;
}

for (const [call, verdict, status] of [
  [`test('a', () => {})`, /== suite passed/, 0],
  [`test('a', { skip: true }, () => {})`, /== suite was skipped/, 0],
  [`test('a', () => { throw new Error() })`, /Failed: suite/, 1],
]) {
  test(`the verdict on a suite of ${call}`, async () => {
    const folder = folderWith({ 'a.test.js': `const { test } = require('node:test'); ${call}` });
    const code = `import { inNode, runChecks } from './scripts/support/checks.ts';
      await runChecks({ suite: () => inNode(${JSON.stringify(folder)}) }, []);`;
    const args = ['--import', 'tsx', '--input-type=module', '--eval', code];
    const ran = await attempt(process.execPath, args, { env: { NODE_TEST_CONTEXT: undefined } });
    assert.match(ran.stderr, verdict);
    assert.equal(ran.status, status);
  });
}

test('the linter refuses each import that points the wrong way, and no other', async () => {
  const refused = {
    'wasm/a.ts': '../web/solver/x.ts',
    'web/solver/a.ts': '../state/x.ts',
    'web/i18n/a.ts': '../board/x.ts',
    'web/state/a.ts': '../board/x.ts',
    'web/state/b.ts': 'lit',
    'web/board/a.ts': '../features/play/x.ts',
    'web/board/b.ts': '../ui/x.ts',
    'web/ui/a.ts': '../features/play/x.ts',
    'web/features/play/a.ts': '../search/x.ts',
    'web/features/play/b.ts': '../../element/x.ts',
    'web/element/a.ts': '../page/x.ts',
  };
  const allowed = {
    'web/solver/z.ts': '../../wasm/x.ts',
    'web/state/z.ts': '../solver/x.ts',
    'web/ui/z.ts': '../board/x.ts',
    'web/features/play/z.ts': '../../ui/x.ts',
    'web/element/z.ts': '../features/play/x.ts',
  };
  const sources = Object.entries({ ...refused, ...allowed });
  const cwd = folderWith({
    'biome.json': readFileSync('biome.json'),
    ...Object.fromEntries(sources.map(([file, path]) => [file, `import '${path}';\n`])),
  });
  const args = ['lint', '--vcs-enabled=false', '--reporter=github'];
  const { stdout } = await attempt(resolve('node_modules/.bin/biome'), args, { cwd });
  const named = [...stdout.matchAll(/noRestrictedImports,file=([^,]+)/g)].map(([, file]) => file);
  assert.deepEqual(
    named.map((file) => file.replace(`${cwd}/`, '')).sort(),
    Object.keys(refused).sort(),
  );
});

test("an include against the order of the core's folders is refused", () => {
  const folder = folderWith({
    'search/good.hpp': '#include "knights/model/board.hpp"\n',
    'model/bad.hpp': '#include "knights/search/search.hpp"\n',
    'novel/a.hpp': '',
  });
  checkLayers([`${folder}/search/good.hpp`]);
  assert.throws(
    () => checkLayers([`${folder}/model/bad.hpp`]),
    /search\.hpp" points the wrong way/,
  );
  assert.throws(() => checkLayers([`${folder}/novel/a.hpp`]), /has no place/);
});

test('a feature that some supported browser lacks is refused, in a script or a style', () => {
  const files = {
    'new.ts': 'Promise.withResolvers(); new URLPattern(); css`a:popover-open {}`;',
    'new.css': '@starting-style { a { field-sizing: content; color: contrast-color(red); } }',
    'old.ts':
      '[].toSorted(); signal.throwIfAborted(); css`a { color: color-mix(in srgb, red, red); }`;',
  };
  const folder = folderWith(files);
  const lacking = /\S+(?= is missing)/g;
  assert.throws(
    () => checkCompatibility(Object.keys(files).map((name) => `${folder}/${name}`)),
    ({ message }) => {
      const names =
        'URLPattern contrast-color field-sizing popover-open starting-style withResolvers';
      assert.equal(message.match(lacking).sort().join(' '), names);
      return true;
    },
  );
});
