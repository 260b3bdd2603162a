import { cmake } from '../../scripts/toolchain/programs.ts';
import { output, temporaryFolder } from '../support/commands.js';
import { expect, test } from '../support/hosts.js';
import { buildAndRun, CMAKE_LISTS } from './consumer.js';

test('another CMake project uses the installed core through find_package', async () => {
  const prefix = temporaryFolder();
  await output(await cmake(), ['--install', 'build/native', '--prefix', prefix]);
  const finding = CMAKE_LISTS.replace(/^.*(?=find_package)/, '');
  expect(await buildAndRun(temporaryFolder(), finding, `-DCMAKE_PREFIX_PATH=${prefix}`)).toBe(
    '7 moves\n',
  );
});
