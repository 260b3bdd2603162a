import { readFileSync } from 'node:fs';

/** The code blocks of a page under docs/, each with the heading that it stands under. */
export function snippets(page) {
  const text = readFileSync(`docs/${page}.md`, 'utf8');
  return text.split(/^###? /m).flatMap((section) =>
    [...section.matchAll(/^(`{3,})(\w+)\n(.*?)^\1/gms)].map(([, , language, code]) => ({
      heading: section.slice(0, section.indexOf('\n')),
      language,
      code,
    })),
  );
}

export function snippet(page, heading, language) {
  const found = snippets(page).find(
    (each) => each.heading === heading && each.language === language,
  );
  if (!found) throw new Error(`docs/${page}.md has no ${language} block under "${heading}"`);
  return found.code;
}
