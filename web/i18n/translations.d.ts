/** Made by the bundler: the file NAME.ts of every folder in `languages/`, by language tag. */
declare module 'translations:*' {
  const byLanguage: Record<string, unknown>;
  export default byLanguage;
}
