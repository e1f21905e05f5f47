// English, which every other catalogue is typed against. `core/template.ts` explains the braces.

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
  'extra-text': '“{text}” has other text beside the position. Put # before a comment.',
  'unclosed-quote': 'A quoted cell starts here and is never closed.',
  'unclosed-bracket': 'A bracket opens here and is never closed.',
  'field-missing': '“{text}” has no field “{field}”.',
  'column-missing': 'There is no column or field “{text}”. The input has: {columns}.',
  'other-board-input':
    'This looks like a batch for {board}. Choose that board, as in --board {board}.',
  'board-too-large': 'This looks like {board}, which has {size} faces. A board has 10 at most.',
  'line-too-long': 'The line is longer than 16 MiB.',
  'count-mismatch': 'The count is {count}, but {found} {found|position follows|positions follow}.',
  'no-positions': 'The input holds no positions.',
  'binary-input': 'This is not UTF-8 or UTF-16 text. Save it as plain text or CSV first.',
  'title-skipped': 'Skipped the title “{text}”.',
  'titles-skipped': 'Skipped {count} more {count|line|lines} of text above the data.',
  'table-column': 'Read a table, taking the positions from column {column}.',
  'other-columns': 'Other columns hold positions too: {columns}. Choose one, as in --column 2.',
  'quote-joins-rows':
    'A quoted cell runs on over lines that look like rows. They were not answered.',
  'row-too-wide': 'The row has more cells than the header, so the wrong one may have been read.',
  'json-field': 'Read JSON, taking the positions from the field “{field}”.',
  'size-skipped': 'Read “{text}” as the size of the grid.',
  'answers-skipped':
    'Skipped “{text}”, and any other answers and explanations among the positions.',
  'comment-or-cell':
    'Skipped “{text}” as a comment. If it stands for a position, the answers below are out of step.',
  'zero-restored':
    'Read “{text}” as 0{text}, and others like it: spreadsheets drop a leading zero.',
  'count-or-position': 'Read “{text}” as the count. If it is meant as a position: {cause}',
  'needs-grid': 'Moves are letters only on a grid such as 3x3, and “{board}” is not one.',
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

export const board = {
  board: 'Board, position {position}',
  boardKeys: 'Press a tile’s digit, or an arrow key, to slide it.',
  tileOnFace: 'Tile {tile} on face {face}',
  emptyFace: 'Face {face}, empty',
  highlighted: '{board}; highlighted: {tiles}',
  home: 'home',
  light: 'light',
  dark: 'dark',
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

export const judge = {
  listSeparator: '; ',
  sentences: '{first} {second}',

  // The headline, and how the lines matched up
  allRight: '{count|The|All} {count} {count|answer is|answers are} right.',
  noneWrong: '{count} {count|answer is|answers are} right.',
  someWrong: '{wrong} of {count} {count|answer|answers} {wrong|differs|differ}.',
  nothingCompared: 'Nothing was compared.',
  skippedLines: '{count} invalid input {count|line was|lines were} skipped.',
  missingLines: '{count} {count|line is|lines are} missing from the output.',
  missingLinesFrom:
    '{count} {count|line is|lines are} missing from the output. The first case left without an answer is line {line}, {position}.',
  omitsUnsolvable: 'That is one for each unsolvable position. They need an answer too.',
  extraLines: 'The output has {count} extra {count|line|lines}{count|:|, starting with} “{text}”.',
  extraLinesAt:
    'The output has {count} extra {count|line|lines}{count|:|, such as} its line {line}, “{text}”.',
  fused: 'Answers run together: a newline is missing between them. Print one after each answer.',
  lineTooLong:
    'Line {line} of the output is too long, over 16 MiB, so nothing from there on was compared. Print a newline after each answer.',
  notText: 'The output is binary data, not text.',

  // One case
  firstWrong: 'First wrong case: line {line}, {position}. {outcome}',
  shallowestWrong: 'Shallowest wrong case: line {line}, {position}. {outcome}',
  bothWrong: 'First and shallowest wrong case: line {line}, {position}. {outcome}',
  longerPaths:
    '{count} {count|path is|paths are} longer than the shortest, which this problem accepts.',
  firstLonger: 'First longer path: line {line}, {position}. {outcome}',
  expected: 'Expected {distance}, got {answer}.',
  expectedPath: 'It takes {distance} {distance|move|moves}; got “{answer}”.',
  expectedNoPath: 'It is unsolvable; got “{answer}”.',
  illegalMove: 'Move {move} is illegal: tile {step} is not next to the empty face.',
  offBoard: 'Move {move} is illegal: “{step}” takes the empty face off the board.',
  wrongEnd: 'The path ends at {end}, which is not the goal.',
  tooLong: 'The path works, but is {by} {by|move|moves} too long.',
  wrongCount: 'It says {stated} {stated|move|moves}, but lists {listed}.',
  notLetters: 'A path is the letters u, d, l and r, with nothing between them.',

  // The pattern, with a phrase for each flaw
  pattern: 'Pattern: {parts}.',
  neverSmall: 'never too small',
  neverLarge: 'never too large',
  rightUpTo: 'right up to distance {distance}',
  offBy: 'off by {least}',
  offByRange: 'off by {least} to {most}',
  emptyFace: 'wrong only when face {face} is empty',
  changeable: '{position} gets different answers at different times',
  'too-large': '{count} too large',
  'too-small': '{count} too small',
  'too-long': '{count} {count|works but is|work but are} too long',
  'gave-up': '{count} solvable {count|position|positions} given up on',
  'not-unsolvable': '{count} unsolvable {count|position|positions} not marked as such',
  unreadable: '{count} unreadable',
  'illegal-move': '{count} with an illegal move',
  'wrong-end': '{count} {count|ends|end} away from the goal',
  miscounted: '{count} with a wrong count of moves',

  // Diagnoses
  goalCase: 'Likely bug: only the goal itself is wrong. It takes no moves.',
  unsolvableMark: 'Likely bug: unsolvable positions are not printed as {expected}.',
  offByOne: 'Likely bug: every distance is off by one. The goal itself is at distance 0.',
  depthLimit: 'Likely bug: the search is right up to distance {limit}, and gives up beyond it.',
  answerFormat:
    'Likely bug: the answers are right, but not written as the judge wants them. Print each alone, with no prompt, label, punctuation or capitals.',
  inversePosition:
    'Likely bug: digit i is read as “tile i is on this face”. It is the tile on face i.',
  reversedPath: 'Likely bug: the moves are printed backwards, the last one first.',
  pathFromGoal:
    'Likely bug: the moves are printed backwards, leading from the goal to the position.',
  oppositeDirections:
    'Likely bug: each letter is the opposite direction. Name the way the empty face moves, not the tile.',
  otherDirections: 'Likely bug: the letters are mixed up. {printed} are printed for {meant}.',
  faceNumbers: 'Likely bug: each move is printed as a face. Print the tile that slides.',
  otherGoal: 'Likely bug: the program solves for the goal {goal}. The goal is {right}.',
  notShortest:
    'Likely bug: the search finds a way, but not the shortest. Is it depth-first, or does its heuristic overestimate?',
  staleState:
    'Likely bug: state is left over between cases. {position} is right alone, and wrong after others.',
  otherBoard: 'Likely bug: the program solves another board: {changes}.',
  eitherBoard: 'Likely bug: the program solves another board. Either {changes}, or {others}.',
  sidesMissing: '{count|side|sides} {sides} {count|is|are} missing',
  sidesAdded: '{count|side|sides} {sides} {count|is|are} added',
  sidesOneWay: '{count|side|sides} {sides} {count|works|work} one way only',
  sidesAddedOneWay: '{count|side|sides} {sides} {count|is|are} added, one way only',
  oddCentre: 'the centre is joined to faces 1, 3, 5, but it touches 2, 4, 6',
  fullCentre: 'the centre is joined to every face, but it touches only 2, 4, 6',
  rowsRunOn: 'rows wrap, so that the end of one leads to the start of the next',
  rowsWrap: 'each row wraps round to its own start',
  columnsWrap: 'each column wraps round to its own top',
  edgesWrap: 'rows and columns wrap round',
  diagonals: 'tiles move diagonally too',
  transposed: 'rows and columns are exchanged',

  // A heuristic
  admissible:
    'Admissible as far as these positions show: it overestimates on none of the {count} solvable {count|one|ones}.',
  notAdmissible:
    'Not admissible: it overestimates on {wrong} of {count} solvable {count|position|positions}.',
  counterExample: 'Shallowest counter-example: line {line}, {position}. {outcome}',
  estimated: 'Its distance is {distance}, and the estimate is {answer}.',
  notNumbers: '{count} {count|estimate is not a number|estimates are not numbers}.',
  consistent:
    'Consistent as far as these positions show: no move changes it by more than 1, in {pairs} {pairs|pair|pairs} of neighbours.',
  notConsistent:
    'Not consistent: one move changes it by more than 1 in {jumps} of {pairs} {pairs|pair|pairs} of neighbours. The shallowest is {from} ({high}) and {to} ({low}).',
  neitherConsistent: 'Not consistent, since it is not admissible.',
  noPairs: 'Consistency cannot be told: no two of these positions are one move apart.',
  means:
    'Mean estimate {yours}. Misplaced tiles give {misplaced}, Manhattan {manhattan}, and the true distance {distance}.',
} as const;

export const search = {
  // The controls.
  toStart: 'Back to the beginning',
  toEnd: 'Jump to the end',
  farBack: { layer: 'Back one layer', pass: 'Back one pass', stride: 'Back ten steps' },
  farForward: { layer: 'Forward one layer', pass: 'Forward one pass', stride: 'Forward ten steps' },
  algorithm: 'Algorithm',
  algorithms: {
    bfs: 'Breadth-first',
    dfs: 'Depth-first',
    iddfs: 'Iterative deepening',
    greedy: 'Greedy',
    astar: 'A*',
    idastar: 'IDA*',
  },
  origin: 'Search from',
  origins: { goal: 'From the goal', start: 'From the start', both: 'From both ends' },
  heuristic: 'Heuristic',
  heuristics: { manhattan: 'Manhattan', misplaced: 'Misplaced' },
  weight: 'Weight',
  weightOf: 'h × {weight}',
  predict: 'Predict',
  compare: 'Compare',

  // What a step did.
  notStarted:
    'Nothing is expanded yet. Step forward to take the first position and list its neighbours.',
  expandedFrom: {
    goal: 'Expanded {position}, at distance {depth} from the goal: {count} new.',
    start: 'Expanded {position}, at distance {depth} from the start: {count} new.',
  },
  expandedWith: 'Expanded {position} ({why}): {count} queued.',
  atDepth: 'depth {depth}',
  foundShorter: 'It found a shorter way to {count} of them.',
  cutOff: '{count} cut off by the bound of {bound}.',
  startsOver: 'Nothing is left, so it starts over with a bound of {bound}.',
  meets: {
    goal: 'It has reached the start, {position}, and goes on to label the rest.',
    start: 'It has reached the goal, {position}.',
    both: 'The two searches meet at {position}.',
  },
  allFound: 'The queue is empty: all {count} positions have a distance, at most {greatest}.',
  pathFound: 'Start and goal are joined by a shortest path of {count} {count|move|moves}.',
  arrivedShortest: 'The goal comes next: a shortest path of {count} {count|move|moves}.',
  arrivedLonger: 'The goal comes next: a path of {count} moves, where {distance} would do.',
  noPath: 'Nothing is left to expand, so there is no path.',
  gaveUp: 'The search gives up at its limit, after {count} steps.',
  ended: 'The search is over.',

  // The pictures.
  treeFrom: { goal: 'Search tree from the goal', start: 'Search tree from the start' },
  states: {
    current: 'just expanded',
    expanded: 'expanded',
    waiting: 'waiting',
    repeat: 'repeat',
    cut: 'cut off',
    meets: 'joins start and goal',
  },
  legend: { unreached: 'not reached', found: 'path found', shortest: 'shortest path' },
  mapFrom: {
    goal: 'All {count} positions that reach the goal, in a ring for each distance.',
    start: 'All {count} positions that the start reaches, in a ring for each distance.',
  },
  mapCaption: '{count} positions, a ring for each distance',
  mapKeys: 'Choose any dot. Left and right go round a ring; up and down change ring.',
  meeting: 'Meeting',
  chartFrom: {
    goal: 'All {count} positions that reach the goal, by their distance from each end.',
    start: 'All {count} positions that the start reaches, by their distance from each end.',
  },
  chartCaption: 'A disc fills as its positions are expanded',
  axis: { start: 'Moves from the start', goal: 'Moves to the goal' },
  estimateAxis: { start: 'Manhattan from the start', goal: 'Manhattan to the goal' },
  vagueAxis: { start: 'Away from the start', goal: 'Away from the goal' },
  distanceFrom: {
    goal: '{count} {count|move|moves} from the goal',
    start: '{count} {count|move|moves} from the start',
  },
  makeStart: 'Make it the start',
  playIt: 'Play it',

  // The frontier.
  queueFrom: { goal: 'Queue from the goal', start: 'Queue from the start' },
  frontiers: {
    dfs: 'Stack, top first',
    iddfs: 'Stack, top first',
    greedy: 'Queue, by h',
    astar: 'Queue, by f then h',
    idastar: 'Stack, top first',
  },
  queueCounts: '{waiting} waiting',
  bound: 'bound {bound}',
  truth: 'h* is the true distance',
  more: '{count} more',

  // Pseudocode. A listing is the lines for its kind of frontier, and then its own.
  code: {
    queue: {
      begin: 'queue ← [start]',
      loop: 'while the queue is not empty:',
      take: 'take its first position',
      each: 'for each neighbour, by ascending face:',
      add: 'if new: mark it seen and queue it',
      skip: 'else: skip it',
    },
    stack: {
      begin: 'stack ← [start]',
      loop: 'while the stack is not empty:',
      take: 'take its top; stop if it is the goal',
      each: 'for each neighbour, last face first:',
    },
    deepening: {
      each: 'for each neighbour but its parent:',
      add: 'if f ≤ bound: stack it, low face on top',
      cut: 'else: cut it off',
      deepen: 'if empty: bound ← least f cut; restart',
    },
    bfs: {
      goal: { begin: 'queue ← [goal]' },
      start: { meet: 'if it is the goal: stop' },
      both: {
        begin: 'two queues, taking a layer each in turn',
        meet: 'if the other end has seen it: meet, stop',
      },
    },
    dfs: { add: 'if not expanded: put it on top', skip: 'else: skip it' },
    greedy: { take: 'take the least h; stop if it is the goal' },
    astar: {
      begin: 'queue ← [start]; f is g + weight × h',
      take: 'take the least f; stop if it is the goal',
      add: 'if new, or its g is less: queue it',
    },
    iddfs: { begin: 'bound ← 1; f is g + 1, or g at the goal' },
    idastar: { begin: 'stack ← [start]; bound ← its f' },
  },

  // Predicting.
  question: '{position} is expanded next. Tick the neighbours that will join the frontier.',
  questionWithBound:
    '{position} is expanded next, with a bound of {bound}. Tick the neighbours that will join the frontier.',
  stepRule:
    'One step expands one position. Neighbours are tried in ascending order of the face that the tile slides from.',
  neighbours: 'Neighbours',
  known: {
    bfs: 'Seen so far (only some, but no neighbour is left out)',
    dfs: 'Expanded so far (only some, but no neighbour is left out)',
    iddfs: 'Its parent, which is all that this search remembers',
    greedy: 'Seen so far (only some, but no neighbour is left out)',
    astar: 'Best g so far (only some, but no neighbour is left out)',
    idastar: 'Its parent, which is all that this search remembers',
  },
  nothingKnown: 'This is the first position, so there is nothing to check against.',
  checkAnswer: 'Check my answer',
  nextQuestion: 'Next question',
  guessedRight: 'Correct!',
  guessedWrong: 'Not quite.',
  right: 'As you said:',
  wrong: 'Not as you said:',
  fates: { new: 'new', shorter: 'shorter', meets: 'meets', repeat: 'repeat', cut: 'cut off' },

  // The comparison.
  costs: 'To solve {position}',
  columns: {
    expanded: 'Expanded',
    largestFrontier: 'Largest frontier',
    moves: 'Moves',
    optimal: 'Optimal',
  },
  outcomes: { unsolvable: 'no path', 'gave-up': 'gave up' },
  yes: 'yes',
  no: 'no',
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

export const site = {
  tagline: 'Play the diamond sliding puzzle (POJ 3221), solve a judge’s input, or teach search.',
  lesson: 'Lesson',
  slides: 'Slides',
  language: 'Language',
  board: 'Board',
  boards: { diamond: 'Diamond', 'tricky-six': 'Tricky six', '3x3': '3 × 3 (8-puzzle)' },
  listOfSides: 'List of sides',
  sides: 'Sides',
  goal: 'Goal',
  afresh: 'Start afresh',
  copy: 'Copy',
  copyEmbed: 'Copy embed code',
  copyLink: 'Copy link',
  copied: 'Copied',
  notCopied: 'Could not copy',
  embedNote:
    'The code and the link follow what is showing. “npm run build” writes the scripts to dist/.',
  small: 'Small enough for your notes',
  smallNote: 'One idea a figure, beside the sentence that needs it.',
  large: 'Large enough for a lecture',
  largeNote: 'Attributes open any view, on any board, at any step.',
  examples: {
    sentence: 'A position in a sentence',
    playable: 'A board to play, with no solver',
    loop: 'A solution on a loop',
    map: 'The map alone',
    queue: 'The queue with its code',
    exercise: 'An exercise in a form',
    search: 'A* on the 8-puzzle',
    batch: 'The 8-puzzle, as POJ 1077 writes it',
    colours: 'Your own board and colours, in Chinese',
  },
  sentence: 'Slide 6 in {before} to get {after}.',
  handIn: 'Hand in',
  handedIn: 'A server would receive: {fields}',
} as const;
