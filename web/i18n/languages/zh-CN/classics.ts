import type english from '../en/classics.ts';

export default {
  position: '局面',
  links: { solve: '解法', play: '试玩', graph: '图解' },
  galleryTitle: '经典骑士谜题',
  galleryLead: '五百年来的骑士换位题。每道题都按其出处的规则计步。',
  free: '每跳一次算一步。',
  runs: '同一骑士连跳算一步。',
  source: '出处：',
  classics: {
    guarini: {
      name: '瓜里尼问题',
      origin: '弗利人保罗·瓜里尼，1512 年',
      story: '四个骑士互换角落。看似一团乱麻，其实外圈八格连成了一个环。',
    },
    fourFrogs: {
      name: '四只青蛙',
      origin: '出自 Amusements in Mathematics，1917 年',
      story: '把瓜里尼问题改写成蘑菇上的青蛙。杜德尼把连跳算作一步，十六跳就成了七步。',
    },
    cousin: {
      name: '瓜里尼问题的无解变体',
      origin: '瓜里尼问题的续题',
      story: '让同色骑士位于对角。这办不到，因为环上的骑士无法互相超越。',
    },
    seventhGuest: {
      name: '《第七访客》',
      origin: '出自电脑游戏 The 7th Guest',
      story: '二十四个骑士，一个空位。游戏只要求解开；2000 年，rec.puzzles 新闻组开始寻找最短解。',
    },
    eleventhHour: {
      name: '《第 11 小时》',
      origin: '出自电脑游戏 The 11th Hour，1995 年',
      story:
        '后来被做成木盘锡子的玩具 Crazy Knights。十个格子连成一条带岔道的线，其实是一道调车题。',
    },
    pinwheel: {
      name: '风车棋盘',
      origin: 'DJ 出题，原名 Knight Moves，2004 年',
      story: '四条窄路交于同一格。有读者找到了十三步的解，求解器证明不能再少。',
    },
  },
} satisfies typeof english;
