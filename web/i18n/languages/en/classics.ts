export default {
  position: 'Position',
  links: { solve: 'Solution', play: 'Play', graph: 'Graph' },
  galleryTitle: 'Classic knight puzzles',
  galleryLead:
    'Five centuries of swapping knights. Each puzzle counts its moves as its source does.',
  free: 'Each jump is a move.',
  runs: 'A run of jumps is one move.',
  source: 'Source:',
  classics: {
    guarini: {
      name: 'Guarini’s puzzle',
      origin: 'Paolo Guarini of Forlì, 1512',
      story:
        'Four knights change corners. It looks like a tangle until you see that the eight outer squares form a ring.',
    },
    fourFrogs: {
      name: 'The Four Frogs',
      origin: 'Amusements in Mathematics, 1917',
      story:
        'Guarini’s puzzle, retold with frogs on toadstools. Henry Dudeney counts a run as one play, so sixteen jumps become seven.',
    },
    cousin: {
      name: 'Guarini’s impossible cousin',
      origin: 'A sequel to Guarini’s',
      story:
        'End with like colours at opposite corners. It cannot be done, because knights on a ring never pass each other.',
    },
    seventhGuest: {
      name: 'The 7th Guest',
      origin: 'From the computer game',
      story:
        'Twenty-four knights and one empty square. The game takes any solution; in 2000 the rec.puzzles group went after the shortest.',
    },
    eleventhHour: {
      name: 'The 11th Hour',
      origin: 'From the computer game, 1995',
      story:
        'Later made in wood and pewter as Crazy Knights. Its ten squares form a line with one siding, so it is really about shunting.',
    },
    pinwheel: {
      name: 'Knight Moves',
      origin: 'Posed by DJ, 2004',
      story:
        'Four narrow arms meet at a single square. A reader found thirteen moves, and the solver proves that none are spare.',
    },
  },
};
