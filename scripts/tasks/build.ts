import { bundlePackage } from '../bundle/package.ts';
import { bundleElement, bundleSite } from '../bundle/site.ts';
import { packSolver } from '../bundle/solver.ts';
import { compile } from '../compile/cmake.ts';
import { nativeBuild, wasmBuild } from '../compile/targets.ts';
import { chosen } from '../support/checks.ts';
import { writeFolder } from '../support/files.ts';

async function buildWeb(withPackage: boolean) {
  await compile(await wasmBuild(), withPackage ? ['all'] : ['solver_module', 'tools_module']);
  const solver = await packSolver();
  const element = await bundleElement(solver, 'knight-puzzle.js');
  const site = await bundleSite(solver, element);
  writeFolder('build/site', site);
  if (withPackage) writeFolder('dist', await bundlePackage(solver, element, site));
}

/** Builds the named products, or all of them. The package holds the site, so it makes that too. */
export default async function build(args: string[]) {
  const products = chosen(args, ['native', 'site', 'package']);
  if (products.includes('native')) await compile(await nativeBuild(), ['knights']);
  if (products.some((name) => name !== 'native')) await buildWeb(products.includes('package'));
}
