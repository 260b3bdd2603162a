/** Our knight, as SVG path data in a box of 100 by 100. It faces left. */

/** Filled and outlined: the head and neck, then the plinth. */
export const KNIGHT_BODY =
  'M31 78C31 66 45 61 47.5 47C43 51.5 38 51.5 34 54C31 56 30 61 25 61C20 61 15 57 15 52C15 48 24 39 27 32C29 27.5 31 25 35 22.5L35.5 11L44 18.5L49.5 11.5L53 20C72 24 80 47 76 78Z' +
  'M30 78H77Q82 78 82 83V88H25V83Q25 78 30 78Z';

/** Stroked with round ends: the eye, the nostril and the line of the mane. */
export const KNIGHT_DETAIL =
  'M35.5 35.5L37.5 33L38.5 34.5ZM21.5 51.5L22 51M55 28.5C66 35 70 50 68.5 70';
