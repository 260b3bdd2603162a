/** Made by the bundler: the file NAME.ts of every folder in `languages/` that has one, by language tag. */
declare module 'translations:*' {
  const byLanguage: Record<string, Record<string, unknown>>;
  export default byLanguage;
}
