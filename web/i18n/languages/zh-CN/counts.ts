import type english from '../en/counts.ts';

export default {
  counts: (parts) => `${parts.join('；')}。`,
  countBy: {
    free: (count) => `共跳 ${count} 次`,
    runs: (count) => `连跳算一步则为 ${count} 步`,
    'white-first': (count) => `白先轮流走则为 ${count} 步`,
    'black-first': (count) => `黑先轮流走则为 ${count} 步`,
  },
} satisfies typeof english;
