import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeFolder } from '../../scripts/support/files.ts';
import { listen, staticFiles } from '../../scripts/support/server.ts';
import { temporaryFolder } from '../support/commands.js';

test("npm start's server gives the site's files and no others", async (context) => {
  const folder = temporaryFolder();
  writeFolder(
    folder,
    new Map([
      ['site/index.html', 'home'],
      ['site/more/index.html', 'more'],
      ['private.txt', ''],
    ]),
  );
  const { origin, close } = await listen(staticFiles(join(folder, 'site')));
  context.after(close);
  assert.equal(await (await fetch(`${origin}/?a=b`)).text(), 'home');
  assert.equal(await (await fetch(`${origin}/more/`)).text(), 'more');
  for (const path of ['missing', '..%2fprivate.txt', 'more/..%2f..%2fprivate.txt', '%', '%00']) {
    assert.equal((await fetch(`${origin}/${path}`)).status, 404, path);
  }
});
