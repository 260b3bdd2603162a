/** Knight puzzles on other boards. Where there is no `goal`, the colours are to be swapped. */
export const CLASSICS = {
  guarini: { position: '1*1/***/0*0' },
  cousin: { position: '1*1/***/0*0', goal: '1*0/***/0*1' },
  eleventhHour: { position: '1xxx/***0/10*x/**xx' },
  seventhGuest: { position: '00000/10000/11*00/11110/11111' },
  crowded: { position: '111/***/000' },
  sixKnights: { position: '111/***/***/000' },
  threeByFive: { position: '1***0/1***0/1***0' },
  fourByFour: { position: '1111/****/****/0000' },
  sixBySix: { position: '111111/******/******/******/******/000000' },
  chessboard: {
    position: '11111111/********/********/********/********/********/********/00000000',
  },
};
