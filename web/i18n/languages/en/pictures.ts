import { some } from './numbers.ts';

export default {
  start: 'Start',
  move: (step: number, move: string) => `Move ${step}: ${move}`,

  defaultTitle: 'Knight Puzzle',
  picturesTitle: 'Pictures',
  subjects: { position: 'Position', solution: 'Solution' },
  preview: (title: string) => `Preview: ${title}`,
  save: (format: string) => `Save ${format}`,
  cancelGif: 'Cancel GIF',
  saved: (file: string) => `Saved ${file}.`,
  notSaved: (file: string) => `${file} could not be made. Try again, or choose another format.`,
  play: 'Play the preview',
  pause: 'Pause the preview',
  showGoal: 'Show the goal',
  showCoordinates: 'Show coordinates',
  notSolved: 'There is no solution to play yet.',
  solve: 'Find one',
  noSolution: 'No solution was found, so there is nothing to play.',
  tooLong: (most: number) => `An animation holds at most ${some(most, 'move')}.`,

  snippetsTitle: 'Snippets',
  site: 'Address of this site',
  title: 'Title, for screen readers',
  mode: 'Mode',
  modes: {
    solve: 'Solution',
    play: 'Play',
    search: 'Search',
    graph: 'Graph',
    diagram: 'Still diagram',
  },
  file: 'Picture for Markdown',
  autoplay: 'Start playing at once',
  editable: 'Let readers edit',
  doubts: {
    unreadable: 'Type a whole address, such as https://example.org/knights/.',
    local: 'This address works only on this computer. To publish a board, give a public one.',
    singleFile:
      'This page is a single file. The script and the iframe need the whole site: give the address of a copy of it.',
  },
  snippets: {
    script: { name: 'Script', help: 'For a page of your own.', copy: 'Copy script' },
    iframe: { name: 'Iframe', help: 'Where scripts are not allowed.', copy: 'Copy iframe' },
    markdown: {
      name: 'Markdown',
      help: 'For GitHub and wikis. Save the picture beside your document.',
      copy: 'Copy Markdown',
    },
  },
};
