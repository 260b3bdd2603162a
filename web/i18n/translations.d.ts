/** Made by the bundler: one named export of every file in `languages/`, by language tag. */
declare module 'translations:*' {
  const byLanguage: Record<string, unknown>;
  export default byLanguage;
}
