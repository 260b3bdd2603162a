/** A whole number in groups of three. A page's first `toLocaleString` takes longer than most solves. */
export const figure = (count: number | bigint) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const some = (count: number | bigint, noun: string) =>
  `${figure(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
