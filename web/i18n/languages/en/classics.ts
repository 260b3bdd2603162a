export default {
  position: 'Position',
  links: { solve: 'Solution', play: 'Play', graph: 'Graph' },
  galleryTitle: 'Classic knight puzzles',
  galleryLead:
    'In most, the two colours must change places. For any other board up to 8×8, open one and choose Edit.',
  classics: {
    guarini: [
      'Guarini’s puzzle',
      'From a chess manuscript that Paolo Guarini of Forlì wrote in 1512. Its eight outer squares form a ring.',
    ],
    cousin: [
      'Guarini’s impossible cousin',
      'A common sequel to Guarini’s: end with like colours at opposite corners. But knights on a ring cannot pass each other.',
    ],
    eleventhHour: [
      'The 11th Hour',
      'From the computer game of 1995. Its ten squares form a line with one siding.',
    ],
    seventhGuest: [
      'The 7th Guest',
      'The bathroom puzzle in the computer game of 1993: a full board, with every colour reversed.',
    ],
    crowded: [
      'Three by three, six knights',
      'Guarini’s board with two more knights. The ring is fuller, and yet the swap is shorter.',
    ],
    sixKnights: ['Six knights', 'Guarini’s puzzle grown by one rank and one knight a side.'],
    threeByFive: ['Three by five', 'Guarini’s swap on a longer board, from one end to the other.'],
    fourByFour: ['Four by four', 'Guarini’s swap with two full ranks, on the next square board.'],
    sixBySix: [
      'Six by six back ranks',
      'The swap of two ranks again, on a board with room to pass.',
    ],
    chessboard: [
      'Chessboard back ranks',
      'The same swap on the board of chess itself, with sixteen knights.',
    ],
  },
};
