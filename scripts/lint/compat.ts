/**
 * Holds our scripts and styles to package.json's browsers, by MDN's compatibility data. Vite lowers
 * only syntax, and the usual linters see neither methods nor the CSS in Lit's templates.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { atLeast, TaskError } from '../support/process.ts';

/** Above the floor, and used only where all still works without them. */
const OPTIONAL = [
  // The scripts test for these.
  ...['deviceMemory', 'requestIdleCallback', 'trustedTypes'],
  // A browser skips the rule or the declaration, and loses some polish.
  ...['has', 'light-dark', 'contain-intrinsic-inline-size', 'scrollbar-gutter', 'scrollbar-width'],
  '-webkit-tap-highlight-color',
];

const floor: [BrowserName, string][] = JSON.parse(
  readFileSync('package.json', 'utf8'),
).browserslist.map((line: string) => line.split(' >= '));

const isSupported = ({ __compat }: Identifier) =>
  floor.every(([browser, version]) =>
    [__compat?.support[browser] ?? []].flat().some((each) => {
      const plain = !each.flags && !each.alternative_name;
      return plain && each.version_added && atLeast(version, each.version_added.replace('≤', ''));
    }),
  );

const childrenOf = (feature?: Identifier) =>
  Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];

/** The names under which only features above the floor are known. */
function tooNew(features: [string, Identifier][]): Set<string> {
  const names = new Set(features.map(([name]) => name.replace('_static', '')));
  for (const [name, feature] of features)
    if (isSupported(feature)) names.delete(name.replace('_static', ''));
  return names;
}

export function checkCompatibility(files: string[]) {
  const { api, css, javascript }: CompatData = createRequire(import.meta.url)(
    '@mdn/browser-compat-data',
  );
  const globals = [...childrenOf(api), ...childrenOf(javascript.builtins)];
  const members = globals.flatMap(([, owner]) => (isSupported(owner) ? childrenOf(owner) : []));
  const functions = childrenOf(css.types).flatMap((type) => [type, ...childrenOf(type[1])]);

  const sources = files
    .filter((file) => /\.(ts|css)$/.test(file))
    .map(
      (file) =>
        [file, readFileSync(file, 'utf8').replace(/\/\*.*?\*\/|(?<=\s)\/\/ .*?$/gms, '')] as const,
    );
  // No types are at hand, so a name is taken for ours if we declare it anywhere.
  const ours = new Set(
    sources.flatMap(([, code]) => code.match(/(?<![.\w]|new )\w+(?=\??:|\(|,| [={}]|;)/g) ?? []),
  );
  const scriptRules = [
    [/(?<=\w\??\.|[)\]]\??\.)\w+/g, tooNew(members)],
    [/(?<=new )\w+/g, tooNew(globals)],
  ] as const;
  const styleRules = [
    [/(?<=[{;]\s*)[a-z-]+(?=: [^{]*?;)/g, tooNew(childrenOf(css.properties))],
    [/(?<![:\w-])[a-z-]+(?=\()/g, tooNew(functions)],
    [/(?<=:)[a-z-]+/g, tooNew(childrenOf(css.selectors))],
    [/(?<=@)[a-z-]+/g, tooNew(childrenOf(css['at-rules']))],
  ] as const;

  const faults = sources.flatMap(([file, code]) => {
    const styles = file.endsWith('.css') ? code : (code.match(/\bcss`[^`]*`/g) ?? []).join();
    const found = (text: string, rules: readonly (readonly [RegExp, Set<string>])[]) =>
      rules.flatMap(([pattern, names]) =>
        (text.match(pattern) ?? []).filter((name) => names.has(name)),
      );
    const inScript = file.endsWith('.ts')
      ? found(code, scriptRules).filter((name) => !ours.has(name))
      : [];
    return [...new Set([...inScript, ...found(styles, styleRules)])]
      .filter((name) => !OPTIONAL.includes(name))
      .map((name) => `${file}: ${name} is missing from a browser that we support`);
  });
  if (faults.length > 0) throw new TaskError(faults.join('\n'));
}
