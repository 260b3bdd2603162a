import type english from '../en/graph.ts';

export default {
  label: '马步图',
  fold: '收回棋盘',
  unfold: '展开',
} satisfies typeof english;
