import type english from '../en/challenge.ts';

export default {
  copyAnswer: '复制我的答案',
} satisfies typeof english;
