// English, which every other catalogue is typed against. `core/template.ts` explains the braces.
import { judgeProblems } from './parts/judge.js';
import { readerProblems } from './parts/reader.js';

export { board } from './parts/board.js';
export { judge } from './parts/judge.js';
export { search } from './parts/search.js';
export { site } from './parts/site.js';

/** `codes` are the values of `lang`, up to any dash, that choose this catalogue. */
export const language = { tag: 'en', name: 'English', codes: ['en'] };

/** The problems that `<diamond-board>` can have, which its small script takes without the rest. */
export const boardProblems = {
  'position-character': '“{text}” contains “{character}”, which is not a digit.',
  'position-grouping': '“{text}” is neither one run of digits nor single digits set apart.',
  'position-length': '“{text}” has {found} {found|digit|digits}, but a position has {size}.',
  'position-tile': '“{text}” contains {tile}, but the tiles go only up to {highest}.',
  'position-repeat': '“{text}” repeats {tile} and lacks {missing}.',
  'position-missing': 'The position is empty.',
  'bad-board':
    '“{text}” is not a board. Use diamond, tricky-six, a grid such as 3x3, or sides such as 0-1 1-2 2-0.',
  'bad-side': '“{text}” is not a side. Write two different faces with a dash between, such as 0-1.',
  'board-size': 'A board has 2 to 10 faces, but “{text}” has {size}.',
  'bad-option': '{name} cannot be “{text}” (expected {expected}).',
} as const;

/** The sentence for each problem code. Codes are public and fixed; sentences may change. */
export const problems = {
  ...boardProblems,
  ...readerProblems,
  ...judgeProblems,
  'input-too-large': 'The input is larger than 256 MiB. The command line takes any size.',
  'output-too-large':
    'The output is too long for a string. Use blob() in place of text(), or read the rows with for await.',
  'unreadable-input': 'The input could not be read. If it is a file, choose it again.',
  'bad-goal': 'The goal does not fit the board: {cause}',
  'illegal-move':
    'Move {move} is illegal: in {position}, tile {tile} is not beside the empty face.',
  'empty-distance': 'No position is at distance {distance}. The greatest distance is {greatest}.',
  'solver-failed': 'The solver stopped unexpectedly. Try again.',
  atLine: 'Line {line}: {message}',
} as const;

export const common = {
  views: 'Views',
  tabs: {
    play: 'Play',
    batch: 'Batch',
    search: 'Search',
    proof: 'Proof',
  },
  searching: 'Searching: {count} positions found',
  searchCancelled: 'The search was cancelled.',
  cancel: 'Cancel',
  tryAgain: 'Try again',
  close: 'Close',
  goal: 'Goal',
  start: 'Start',
  position: 'Position',
  distance: 'Distance',
  path: 'Optimal path',
  any: 'Any',
  all: 'All',
  byDistance: 'Positions by distance',
  atDistance: '{count} at distance {distance}',
  play: 'Play',
  pause: 'Pause',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  scrubber: 'Step',
  stepOf: 'Step {at} of {end}.',
  speed: 'Speed',
  aSecond: '{count}/s',
  undo: 'Undo',
  redo: 'Redo',
  reset: 'Reset',
  copy: 'Copy',
  download: 'Download',
  writing: 'Writing {name}',
  copied: 'Copied.',
  notCopied: 'Could not copy. Download it instead.',
  downloaded: 'Saved {name}.',
  outdated: '{name} was not finished, because the input changed.',
} as const;

export const play = {
  movesMade: 'Moves',
  toGo: 'To go',
  hint: 'Hint',
  shuffle: 'Shuffle',
  playSolution: 'Play solution',
  playAdvice: 'Slide a tile into the empty face.',
  hintAdvice: 'Hint: slide tile {tile}.',
  unsolvableAdvice: 'This position is unsolvable: no moves lead to the goal.',
  seeWhy: 'See why',
  atGoal: 'This is the goal.',
  solvedOptimally: 'Solved in {moves} {moves|move|moves}, the fewest possible.',
  solvedIn: 'Solved in {moves} moves. The fewest possible is {optimal}.',
  withHelp: 'You had help.',
  setUp: 'Set up or save',
  set: 'Set',
  shuffleDistance: 'Distance for Shuffle',
  swap: 'Swap two tiles',
  swapFirst: 'Choose the first tile to swap.',
  swapSecond: 'Now choose the tile to swap it with.',
  keysAdvice: 'Or press its digit.',
  refusal: 'Tile {tile} is not beside the empty face.',
  goal: 'Goal:',
  goals: {
    ring: 'put 1 to 6 in order, clockwise from the top, with the centre empty.',
    grid: 'put the tiles in order, row by row, with the last square empty.',
    other: 'slide the tiles until the board looks like this.',
  },
  savePosition: 'Save as SVG',
  savePath: 'Save the solution as SVG',
} as const;

export const batch = {
  input: 'Input',
  inputHint: 'Type or paste positions, or drop a file. For example:',
  replaceHint: 'Type or paste here to replace it.',
  trySample: 'Try the sample',
  chooseFile: 'Choose a file',
  clear: 'Clear',
  longText: 'Long text',
  characters: '{count} characters',
  bytes: '{count} {count|byte|bytes}',
  noResults: 'Answers appear here as you type. Choose one to watch it play.',
  solving: 'Solving',
  batchCancelled: 'Cancelled. Only the rows read so far are listed.',
  solved: 'Solved',
  unsolvable: 'Unsolvable',
  invalid: 'Invalid',
  line: 'Line',
  jump: 'Go',
  show: 'Show',
  playRow: 'Play this case',
  firstPage: 'First page',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  lastPage: 'Last page',
  pageOf: '{page} of {pages}',
  formats: {
    judge: 'Judge',
    paths: 'With paths',
    udlr: 'Letters',
    csv: 'CSV',
    jsonl: 'JSON Lines',
  },
  compare: 'Compare with my output',
  yourOutput: 'Your program’s output',
  outputHint: 'One answer a line.',
  inputFirst: 'Now give the input that this output answers.',
  comparing: 'Comparing…',
  kinds: {
    automatic: 'Detect',
    distance: 'Distances',
    paths: 'Paths',
    udlr: 'Letters',
    heuristic: 'Heuristic',
  },
  yours: 'Yours',
  wrong: 'Wrong',
  missing: 'Missing',
  yourPath: 'Your path',
  shortestPath: 'Shortest',
  problem: 'Problem',
  thisBoard: 'This board',
  inputFor: 'Input for {problem}',
  makeTests: 'Make tests',
  solvableOnly: 'Solvable only',
  generating: 'Generating',
  oneARun: 'This judge runs a program once for each line.',
  count: 'Count',
  seed: 'Seed',
  generate: 'Generate',
  generatedTests: 'Generated tests',
  testsHint:
    'No count gives every position. A distance may be a range, 5-10, or -1 for unsolvable. The same seed gives the same set, which becomes the input.',
  format: 'Output',
  readAs: {
    lines: 'Read as one position a line.',
    grids: 'Read as grids.',
    table: 'Read as a table, column {column}.',
    json: 'Read as JSON.',
  },
  answers: 'Answers',
  column: 'Column',
  field: 'Field',
} as const;

export const proof = {
  canReach: '{position} can reach the goal.',
  cannotReach: '{position} can never reach the goal.',
  parityAdvice: 'Move tiles and watch both parities flip. Then swap two tiles, and only one does.',
  tryImpossible: 'Try an impossible one',
  inversions: 'Inversions',
  inversionsAre: 'Each arc is an inversion: a larger digit before a smaller one, counting the 0.',
  emptyOn: 'Empty face',
  parityClass: 'Class',
  moveNumber: 'Move {move}',
  odd: 'odd',
  even: 'even',
  reasons: {
    parity:
      'A move swaps two digits, which flips the inversions between odd and even. It also takes the empty face to the other colour. The two always flip together, so no move changes the class.',
    none: 'Every position on this board is solvable, so there is nothing to rule out.',
    pieces:
      'This board is in pieces. Tiles stay in their own piece, and only the piece with the empty face can move.',
    crossing:
      'This board is in pieces, and no tile can cross from one to another. The piece with faces {faces} does not hold the tiles that the goal has there.',
    frozen:
      'This board is in pieces, and a piece without the empty face cannot move. The one with faces {faces} is not as the goal has it, and never will be.',
    'part-parity':
      'The trouble is on faces {faces}, which make a puzzle of their own. They can be two-coloured, so parity holds there, and their tiles are in the wrong class.',
    'part-ring':
      'The trouble is on faces {faces}, which make a ring. Tiles go round it but never pass each other, and they are in the wrong order.',
    'part-exception':
      'The trouble is on faces {faces}, which make the tricky six, the one exception in Wilson’s theorem. Its positions fall into six classes, and this is not the goal’s.',
    ring: 'This board is a ring: tiles go round, but never pass each other. Their order decides it, and parity alone does not.',
    bottleneck:
      'Without one of its faces this board would fall apart, and tiles cannot pass each other freely there. Parity does not decide it.',
    exception:
      'This is the tricky six, the one exception in Wilson’s theorem. Its faces cannot be two-coloured, so parity is not the reason, yet its positions fall into six classes.',
  },
  reachCounts:
    'The search agrees: {reachable} of the {total} positions {reachable|reaches|reach} the goal.',
  parityTwin: 'It reaches the twin goal {twin} instead: the goal with two tiles swapped.',
  nearestTwin: 'Of the positions that it does reach, {twin} is most like the goal.',
  playTwin: 'Play the path there',
  question: 'Can {position} reach the goal?',
} as const;
