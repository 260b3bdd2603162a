import { bundleClassic } from '../bundle/classic.ts';
import { bundleService } from '../bundle/service.ts';
import { bundleSite } from '../bundle/site.ts';
import { writeFolder } from '../support/files.ts';

export default async function build() {
  const service = await bundleService();
  const element = await bundleClassic(['web/element/index.ts'], service);
  writeFolder('build/site', await bundleSite(element, service));
}
