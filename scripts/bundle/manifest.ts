import { readFileSync } from 'node:fs';
import { ATTRIBUTES, propertyName } from '../../web/element/attributes.ts';
import { readFolder } from '../support/files.ts';
import { run } from '../support/process.ts';

const SOURCE = 'web/element/knight-puzzle.ts';
const PUBLISHED = 'dist/esm/element.js';

interface Member {
  name: string;
  privacy?: string;
  static?: boolean;
  description?: string;
  type?: { text: string };
}
interface Manifest {
  modules: {
    declarations: { tagName?: string; name: string; members?: Member[] }[];
  }[];
}

async function analyze(): Promise<Manifest> {
  const args = ['analyze', '--litelement', '--quiet', '--globs', SOURCE, '--outdir', 'build'];
  await run('node_modules/.bin/cem', [...args, '--config', 'scripts/bundle/manifest.config.js'], {
    quiet: true,
  });
  return JSON.parse(readFileSync('build/custom-elements.json', 'utf8'));
}

/** The custom elements manifest. The analyser finds members and events; tables give the rest. */
export async function manifest(): Promise<string> {
  const found = await analyze();
  const element = found.modules[0]?.declarations.find(({ tagName }) => tagName);
  if (!element?.members) throw new Error(`${SOURCE} declares no element`);
  const members = element.members.filter((member) => !member.privacy && !member.static);
  const attributes = [...Object.keys(ATTRIBUTES), 'lang'].map((name) => {
    const fieldName = propertyName(name);
    const { description, type } = members.find((member) => member.name === fieldName) ?? {};
    return { name, fieldName, description, type };
  });
  const styles = [...readFolder('web').values()].join();
  const cssProperties = [...new Set(styles.match(/--knight-[\w-]+/g))].map((name) => ({ name }));
  const declaration = { name: element.name, module: PUBLISHED };
  const module = {
    kind: 'javascript-module',
    path: PUBLISHED,
    declarations: [{ ...element, members, attributes, cssProperties }],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
  return JSON.stringify({ ...found, modules: [module] }, null, 2);
}
