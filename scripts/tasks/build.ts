import { bundleClassic } from '../bundle/classic.ts';
import { bundlePackage } from '../bundle/package.ts';
import { bundleService } from '../bundle/service.ts';
import { tighten } from '../bundle/shrink.ts';
import { bundleSite } from '../bundle/site.ts';
import { compileModule, compileNative, compileWasm } from '../compile/targets.ts';
import { writeFolder } from '../support/files.ts';
import { chosen } from '../support/names.ts';

/** Builds the named products, or all of them. The package holds the site, so it makes that too. */
export default async function build(args: string[]) {
  const products = chosen(args, ['native', 'site', 'package']);
  if (products.includes('native')) await compileNative();
  const withPackage = products.includes('package');
  if (!withPackage && !products.includes('site')) return;

  await (withPackage ? compileWasm() : compileModule());
  const service = await bundleService();
  const element = await bundleClassic(['web/element/index.ts'], service);
  element.script = await tighten(element.script);
  const site = await bundleSite(element, service);
  writeFolder('build/site', site);
  if (withPackage) writeFolder('dist', await bundlePackage(element, service, site));
}
