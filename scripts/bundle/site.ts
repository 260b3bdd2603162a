import { readFileSync } from 'node:fs';
import { dirname, extname, join, parse, posix } from 'node:path';
import { build } from 'esbuild';
import { digest, type Files } from '../support/files.ts';
import { typeOf } from '../support/server.ts';
import { bundleClassic, type ClassicScript } from './classic.ts';
import { addOffline } from './offline.ts';
import { common } from './options.ts';

/** Each page's source, by its path in the site. */
const PAGES = {
  'index.html': 'web/page/index.html',
  'embed.html': 'web/hosting/embed.html',
  'tutorial/index.html': 'web/tutorial/index.html',
};

/** A `<script>` or `<link>` tag whose address is relative. */
const ASSET_TAG =
  /<script\b[^>]*\bsrc="([^":]+)"[^>]*><\/script>|<link\b[^>]*\bhref="([^":]+)"[^>]*>/g;

async function replaceAssets(
  source: string,
  replace: (tag: string, address: string, file: string) => Promise<string>,
) {
  let html = readFileSync(source, 'utf8');
  for (const [tag, script, link] of [...html.matchAll(ASSET_TAG)]) {
    const address = script ?? link ?? '';
    const file = join(dirname(source), address).replace(/\.js$/, '.ts');
    const replacement = await replace(tag, address, file);
    html = html.replace(tag, () => replacement);
  }
  return html;
}

async function readAsset(file: string): Promise<Uint8Array> {
  if (extname(file) !== '.css') return readFileSync(file);
  const { outputFiles } = await build({
    ...common,
    entryPoints: [file],
    loader: { '.svg': 'dataurl' },
  });
  return outputFiles[0]?.contents ?? new Uint8Array();
}

/** Every file that a page names has its digest in its address, so versions cannot mix. */
async function addPage(site: Files, path: string, source: string, service: string) {
  const add = (name: string, content: string | Uint8Array) =>
    site.set(posix.join(dirname(path), name), content);
  const html = await replaceAssets(source, async (tag, address, file) => {
    const built = site.get(posix.join(dirname(path), address));
    if (built) return tag.replace(`"${address}"`, `"${address}?v=${digest(built)}"`);
    const { name, ext } = parse(file);
    if (ext === '.html') return tag;
    if (ext === '.ts') {
      const { script, extras } = await bundleClassic([file], service);
      for (const [extra, content] of extras) add(extra, content);
      add(`${name}-${digest(script)}.js`, script);
      return `<script defer src="${name}-${digest(script)}.js"></script>`;
    }
    const content = await readAsset(file);
    add(`${name}-${digest(content)}${ext}`, content);
    return tag.replace(`"${address}"`, `"${name}-${digest(content)}${ext}"`);
  });
  site.set(path, html);
}

/** The main page with everything inside it. */
async function singleFile(service: string): Promise<string> {
  const scripts: string[] = [];
  const html = await replaceAssets(PAGES['index.html'], async (tag, address, file) => {
    if (extname(file) === '.html') return tag;
    if (extname(file) === '.ts') {
      scripts.push(file);
      return '';
    }
    const content = Buffer.from(await readAsset(file));
    if (extname(file) === '.css') return `<style>${content}</style>`;
    return tag.replace(
      `"${address}"`,
      `"data:${typeOf(file)};base64,${content.toString('base64')}"`,
    );
  });
  const { script } = await bundleClassic(scripts, service, true);
  // These are the only sequences that an HTML parser reacts to inside a script.
  const escaped = script.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  return html.replace('</body>', () => `<script>${escaped}</script></body>`);
}

/** The licences of all that is bundled ask that their texts travel with it. */
const licences = () =>
  Object.entries({
    'knight-puzzle': 'LICENSE',
    Lit: 'node_modules/lit/LICENSE',
    gifenc: 'node_modules/gifenc/LICENSE.md',
  })
    .map(([name, file]) => `# ${name}\n\n${readFileSync(file, 'utf8').trim()}\n`)
    .join('\n');

export async function bundleSite(element: ClassicScript, service: string): Promise<Files> {
  const site: Files = new Map([['knight-puzzle.js', element.script], ...element.extras]);
  for (const [path, source] of Object.entries(PAGES)) {
    await addPage(site, path, source, service);
  }
  // The iframe page is an embed, which should fetch nothing that it does not show.
  await addOffline(
    site,
    Object.keys(PAGES).filter((path) => path !== 'embed.html'),
  );
  site.set('knight-puzzle.html', await singleFile(service));
  site.set('licences.txt', licences());
  return site;
}
