import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Plugin, transformSync } from 'esbuild';
import { watchCode } from './watch.ts';

const LANGUAGES = 'web/i18n/languages';

/** Chooses the file behind each `#name` import, which differs between builds. */
const choose = (files: Record<string, string>): Plugin => ({
  name: 'choose',
  setup(build) {
    build.onResolve({ filter: /^#/ }, ({ path }) => {
      const file = { '#knights-module': 'build/wasm/knights.js', ...files }[path];
      return file ? { path: resolve(file) } : undefined;
    });
  },
});

/** `translations:NAME` holds the file NAME.ts of every language's folder, by language tag. */
const translations: Plugin = {
  name: 'translations',
  setup(build) {
    const namespace = 'translations';
    build.onResolve({ filter: /^translations:/ }, ({ path }) => ({
      path: path.slice(namespace.length + 1),
      namespace,
    }));
    build.onLoad({ filter: /./, namespace }, ({ path: section }) => {
      const tags = readdirSync(LANGUAGES).sort();
      const imports = tags.map((tag, n) => `import t${n} from './${tag}/${section}.ts';`);
      const entries = tags.map((tag, n) => `'${tag}':t${n}`);
      return { contents: `${imports.join('')}export default {${entries}}`, resolveDir: LANGUAGES };
    });
  },
};

/** Minifies each of Lit's `css` templates that has no gap and no escape in it. */
const litStyles: Plugin = {
  name: 'lit-styles',
  setup(build) {
    const { target = 'esnext' } = build.initialOptions;
    const minify = (css: string) =>
      transformSync(css, { loader: 'css', minify: true, target }).code;
    build.onLoad({ filter: /\.ts$/, namespace: 'file' }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /(?<![`\w])css`([^`$\\]*)`/g,
        (_, css) => `css\`${minify(css).trim().replaceAll('\\', '\\\\')}\``,
      ),
      loader: 'ts',
    }));
  },
};

export const plugins = (files: Record<string, string> = {}) => [
  choose(files),
  translations,
  watchCode,
  litStyles,
];
