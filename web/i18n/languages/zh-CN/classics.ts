import type english from '../en/classics.ts';

export default {
  position: '局面',
  links: { solve: '解法', play: '试玩', graph: '图解' },
  galleryTitle: '经典骑士谜题',
  galleryLead: '大多要求黑白互换位置。想解 8×8 以内的其他棋盘，打开任意一题再点“编辑”。',
  classics: {
    guarini: ['瓜里尼问题', '出自弗利人保罗·瓜里尼 1512 年的国际象棋手稿。外圈八格连成一个环。'],
    cousin: [
      '瓜里尼问题的无解变体',
      '瓜里尼问题常见的续题：让同色骑士位于对角。可是环上的骑士无法互相超越。',
    ],
    eleventhHour: [
      '《第 11 小时》',
      '出自 1995 年的电脑游戏 The 11th Hour。十个格子连成一条带岔道的线。',
    ],
    seventhGuest: [
      '《第七访客》',
      '1993 年电脑游戏 The 7th Guest 中的浴室谜题：满盘骑士，黑白全部互换。',
    ],
    crowded: ['3×3 六骑士', '在瓜里尼的棋盘上再加两个骑士。环更挤了，步数反而更少。'],
    sixKnights: ['六骑士', '瓜里尼问题的扩展：多一行，双方各多一个骑士。'],
    threeByFive: ['3×5', '在更长的棋盘上做瓜里尼式互换，从一端换到另一端。'],
    fourByFour: ['4×4', '在大一号的正方形棋盘上，两整行骑士做瓜里尼式互换。'],
    sixBySix: ['6×6 底线互换', '同样是两行互换，棋盘宽到可以互相让路。'],
    chessboard: ['8×8 底线互换', '在国际象棋的棋盘上做同样的互换，共十六个骑士。'],
  },
} satisfies typeof english;
