/** The board's colours where no custom property sets them, and in every exported picture. */
export const COLOURS = {
  light: '#eee8d8',
  dark: '#a3b7a4',
  white: '#fffdf7',
  black: '#2b3036',
  accent: '#b8481f',
};
