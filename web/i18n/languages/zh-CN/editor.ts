import type english from '../en/editor.ts';

export default {
  sides: { start: '起始', goal: '目标' },
  brush: '画笔',
  brushes: { '0': '白', '1': '黑', '*': '空位', x: '挖去' },
  help: '点击格子可切换，拖动可交换两格，也可以选一支画笔。按键：0 白，1 黑，* 空位，x 挖去。',
  brushHelp: '点击格子即可涂上。再点一次画笔可放下它。',
  complete: '棋子齐全。',
  missing: (count, white) => `还缺 ${count} 个${white ? '白' : '黑'}骑士。`,
  spare: (count, white) => `多了 ${count} 个${white ? '白' : '黑'}骑士。`,
  noSquares: '棋盘至少要有一格。',
  columns: '列数',
  rows: '行数',
  goalRule: '目标为',
  rules: { standard: '标准目标', swapped: '黑白互换', drawn: '自行绘制' },
  moveRule: '一步是',
  moveRules: {
    free: '跳一次',
    runs: '同一骑士连跳若干次',
    'white-first': '跳一次，轮流走，白先',
    'black-first': '跳一次，轮流走，黑先',
  },
  clear: '清空',
  cancel: '取消',
  done: '完成',
} satisfies typeof english;
