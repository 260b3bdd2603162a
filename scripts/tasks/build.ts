import { bundlePackage } from '../bundle/package.ts';
import { bundleElement, bundleSite } from '../bundle/site.ts';
import { packSolver } from '../bundle/solver.ts';
import { compileModule, compileNative, compileWasm } from '../compile/targets.ts';
import { chosen } from '../support/checks.ts';
import { writeFolder } from '../support/files.ts';

/** Builds the named products, or all of them. The package holds the site, so it makes that too. */
export default async function build(args: string[]) {
  const products = chosen(args, ['native', 'site', 'package']);
  if (products.includes('native')) await compileNative();
  const withPackage = products.includes('package');
  if (!withPackage && !products.includes('site')) return;

  await (withPackage ? compileWasm() : compileModule());
  const solver = await packSolver();
  const element = await bundleElement(solver, 'knight-puzzle.js');
  const site = await bundleSite(solver, element);
  writeFolder('build/site', site);
  if (withPackage) writeFolder('dist', await bundlePackage(solver, element, site));
}
