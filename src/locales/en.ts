// English, which every other catalogue is typed against. `core/template.ts` explains the braces.
import { judgeProblems } from './parts/judge.js';
import { readerProblems } from './parts/reader.js';

export { board } from './parts/board.js';
export { judge } from './parts/judge.js';
export { search } from './parts/search.js';
export { site } from './parts/site.js';

/** `codes` are the values of `lang`, up to any dash, that choose this catalogue. */
export const language = { tag: 'en', name: 'English', codes: ['en'] };

/** The sentence for each problem code. Codes are public and fixed; sentences may change. */
export const problems = {
  ...readerProblems,
  ...judgeProblems,
  'position-character': '“{text}” contains “{character}”, which is not a digit.',
  'position-grouping': '“{text}” is neither one run of digits nor single digits set apart.',
  'position-length': '“{text}” has {found} {found|digit|digits}, but a position has {size}.',
  'position-tile': '“{text}” contains {tile}, but the tiles go only up to {highest}.',
  'position-repeat': '“{text}” repeats {tile} and lacks {missing}.',
  'position-missing': 'The position is empty.',
  'input-too-large': 'The input is larger than 256 MiB. The command line takes any size.',
  'unreadable-input': 'The input could not be read. If it is a file, choose it again.',
  'bad-board':
    '“{text}” is not a board. Use diamond, tricky-six, a grid such as 3x3, or sides such as 0-1 1-2 2-0.',
  'bad-side': '“{text}” is not a side. Write two different faces with a dash between, such as 0-1.',
  'board-size': 'A board has 2 to 10 faces, but “{text}” has {size}.',
  'bad-goal': 'The goal does not fit the board: {cause}',
  'bad-option': '{name} cannot be “{text}” (expected {expected}).',
  'empty-distance': 'No position is at distance {distance}. The greatest distance is {greatest}.',
  'solver-failed': 'The solver stopped unexpectedly. Try again.',
  atLine: 'Line {line}: {message}',
} as const;
