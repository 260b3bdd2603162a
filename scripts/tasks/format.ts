import { run } from '../support/process.ts';
import { clangTool } from '../toolchain/programs.ts';
import { cppFiles } from './lint.ts';

export default async function format() {
  await run(await clangTool('clang-format'), ['-i', ...cppFiles()]);
  await run('node_modules/.bin/biome', ['check', '--write', '.']);
}
