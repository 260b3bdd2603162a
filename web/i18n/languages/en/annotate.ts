export default {
  board: 'Board to annotate',
  tool: 'Tool',
  tools: {
    arrow: {
      name: 'Arrow',
      help: 'Drag between two squares, or pick one and then the other. Do it again to erase.',
    },
    label: { name: 'Label', help: 'Pick a square, and type up to four characters.' },
    highlight: { name: 'Highlight', help: 'Pick a square to mark it, and again to unmark it.' },
  },
  label: (square: string) => `Label on ${square}`,
  opening: 'Comment before the first move',
  comment: (step: number, move: string) => `Comment on move ${step}, ${move}`,
  earlier: 'Annotate the previous move',
  later: 'Annotate the next move',
  clear: 'Erase the marks',
  carried: 'The link, the pictures and the snippets carry all of this.',
};
