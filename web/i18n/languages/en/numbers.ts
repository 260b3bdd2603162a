export const figure = (count: number | bigint) => count.toLocaleString('en');

export const some = (count: number | bigint, noun: string) =>
  `${figure(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
