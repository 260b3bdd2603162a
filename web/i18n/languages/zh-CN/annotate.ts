import type english from '../en/annotate.ts';

export default {
  board: '要标注的棋盘',
  tool: '工具',
  tools: {
    arrow: { name: '箭头', help: '在两个格子之间拖动，或依次点选它们。再画一次即可擦除。' },
    label: { name: '标签', help: '点选一个格子，再输入最多四个字符。' },
    highlight: { name: '高亮', help: '点选格子即可高亮，再点一次取消。' },
  },
  label: (square) => `${square} 的标签`,
  opening: '第一步之前的评注',
  comment: (step, move) => `第 ${step} 步 ${move} 的评注`,
  earlier: '标注上一步',
  later: '标注下一步',
  clear: '擦除所有标记',
  carried: '链接、图片和代码片段都会带上这些内容。',
} satisfies typeof english;
