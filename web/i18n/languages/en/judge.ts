import { figure, some } from './numbers.ts';

export default {
  judgeTitle: 'Check a judge solution',
  judgeLead:
    'Got “Wrong Answer”? Give an input and your program’s output, and find the smallest case that breaks it.',
  format: 'Judge',
  limit: (limit: number) => `Its limit is ${limit}.`,
  input: 'Input',
  inputHint: 'Paste or drop an input file',
  expected: 'Expected output',
  yourOutput: 'Your output',
  outputHint: 'Paste or drop your output',
  openFile: 'Open a file',
  clear: 'Clear',
  copy: 'Copy',
  download: 'Download',
  onlyStart: 'Only the start is shown.',
  unreadable: (name: string) => `${name} could not be read.`,
  tooLarge: (name: string, megabytes: number) =>
    `${name} is larger than ${megabytes} MB. The command “knights judge” takes any size.`,
  testSet: 'Test set',
  testSetHelp:
    'It has the solved board, both sides of the limit, and the empty square first and last in a row.',
  useTestSet: 'Use it here',
  downloadTests: 'Download its input',
  downloadAnswers: 'Download its answers',
  answering: 'Answering…',
  answered: (count: number) => `${some(count, 'case')} answered.`,
  allRight: (count: number) => `Every answer matches (${some(count, 'case')}).`,
  differing: (count: number, total: number) =>
    `Your output differs in ${figure(count)} of ${some(total, 'case')}.`,
  surplus: (count: number) => `It has ${some(count, 'line')} too many.`,
  filters: {
    differing: 'Differing',
    number: 'Wrong number',
    wording: 'Wording',
    spacing: 'Spacing',
    missing: 'No answer',
    all: 'All cases',
  },
  caseName: (number: number) => `Case ${number}`,
  caseFacts: (line: number, distance: number, past: boolean) =>
    `line ${line} · needs ${some(distance, 'move')}${past ? ', past the limit' : ''}`,
  right: 'Expected',
  yours: 'Yours',
  earlierCases: 'Earlier cases',
  laterCases: 'Later cases',
  caseRange: (first: number, last: number, total: number) =>
    `${figure(first)}–${figure(last)} of ${figure(total)}`,
};
