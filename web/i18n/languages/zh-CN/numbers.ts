export const figure = (count: number | bigint) => count.toLocaleString('zh-CN');
