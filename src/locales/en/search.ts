export { methodWords } from './method.js';

export const search = {
  // The controls.
  toStart: 'Back to the beginning',
  toEnd: 'Jump to the end',
  farBack: { layer: 'Back one layer', pass: 'Back one pass', stride: 'Back ten steps' },
  farForward: { layer: 'Forward one layer', pass: 'Forward one pass', stride: 'Forward ten steps' },
  menus: { algorithm: 'Algorithm', from: 'Search from', heuristic: 'Heuristic', weight: 'Weight' },
  show: 'Show',
  scenes: { tree: 'Tree', map: 'Map', predict: 'Predict', compare: 'Compare' },
  rules: 'Rules',
  rulesChanged: 'Rules ({count})',
  save: 'Save',

  // Saving and printing.
  steps: 'Steps',
  allSteps: 'up to the answer',
  firstSteps: 'the first {count}',
  blank: 'Blank, as a question',
  saveTree: 'Tree (SVG)',
  saveTable: 'Table (CSV)',
  saveFirst: 'Save those',

  // What a step did.
  notStarted: {
    goal: 'The search begins at the goal and spreads outward. Step forward to expand it, which lists its neighbours.',
    start: 'The search begins at the start. Step forward to expand it, which lists its neighbours.',
  },
  expandedFrom: {
    goal: 'Expanded {position}, at distance {depth} from the goal: {count} new.',
    start: 'Expanded {position}, at distance {depth} from the start: {count} new.',
  },
  queued: 'Expanded {position} ({why}): {count} queued.',
  stacked: 'Expanded {position} ({why}): {count} stacked.',
  backsUp: 'It backs up.',
  atDepth: 'depth {depth}',
  foundShorter: 'It found a shorter way to {count} of them.',
  cutOff: {
    g: '{count} cut off at the limit of {bound}.',
    f: '{count} cut off, with f over {bound}.',
  },
  startsOver: {
    g: 'Nothing is left, so it starts over with a limit of {bound}.',
    f: 'Nothing is left, so it starts over with a bound of {bound}.',
  },
  meets: {
    goal: 'It has reached the start, {position}, and goes on to label the rest.',
    start: 'It has reached the goal, {position}.',
    both: 'The two searches meet at {position}.',
  },
  comesNext: {
    goal: 'The start comes next. The search goes on to label the rest.',
    start: 'The goal comes next.',
    both: 'The start is the goal.',
  },
  verdicts: {
    shortest: 'Solved: a shortest path of {count} {count|move|moves}.',
    longer: 'Solved in {count} moves, where {distance} would do.',
    unsolvable: 'No solution.',
    gaveUp: 'No answer.',
    over: 'The search is over.',
  },
  allFound: 'All {count} positions that reach the goal have a distance, at most {greatest}.',
  notAmong: 'The start, {position}, is not among the {count} positions that reach the goal.',
  noPath: 'Nothing is left to expand, so {position} cannot reach the goal.',
  gaveUp: 'The search gives up at its limit, after {count} steps.',

  // The pictures.
  treeFrom: { goal: 'Search tree from the goal.', start: 'Search tree from the start.' },
  beginsHere: 'begins here',
  sought: 'to be found',
  treeKeys: 'Choose any node. The arrow keys go to its parent, its children and its siblings.',
  expandedIn: 'expanded in step {step}',
  byTile: 'tile {tile}',
  states: {
    current: 'just expanded',
    expanded: 'expanded',
    waiting: 'waiting',
    repeat: 'repeat',
    cut: 'cut off',
    meets: 'joins start and goal',
  },
  legend: {
    folded: 'show more',
    unreached: 'not reached',
    found: 'path found',
    shortest: 'shortest path',
  },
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
  sharing: '{count} {count|position|positions} at distance {distance}',
  makeStart: 'Make it the start',
  playIt: 'Play it',

  // The frontier.
  queueFrom: { goal: 'Queue from the goal', start: 'Queue from the start' },
  queueBy: 'Queue, by {figure}',
  stack: 'Stack, top first',
  queueCounts: '{waiting} waiting',
  queuePage: '{first}–{last} of {waiting}',
  earlier: 'Earlier entries',
  later: 'Later entries',
  bound: { g: 'limit {bound}', f: 'bound {bound}' },
  truth: 'h* is the true distance.',
  onPath: 'on a shortest path',

  // Pseudocode. A line is chosen by one of the algorithm's traits, or by a rule.
  code: {
    and: '; ',
    ends: { start: 'start', goal: 'goal' },
    begin: { queue: 'queue ← [{root}]', stack: 'stack ← [{root}]' },
    beginBoth: 'two queues, taking a layer each in turn',
    firstBound: { g: 'limit ← 1', f: 'bound ← its f' },
    loop: { queue: 'while the queue is not empty:', stack: 'while the stack is not empty:' },
    take: { queue: 'take its first', stack: 'take its top' },
    takeLeast: 'take the least {figure}',
    ties: '(ties: {rule})',
    goalTest: {
      start: 'stop if it is the goal',
      goal: 'if the start, note the path',
      both: 'stop if the other end has seen it',
    },
    each: 'for neighbours {order}:',
    skip: {
      queued: 'if already seen: skip it',
      expanded: 'if already expanded: skip it',
      'least-g': 'if seen with g as small: skip it',
      parent: 'if it is the parent: skip it',
    },
    cut: { g: 'if at the limit, and no goal: cut it off', f: 'if f > bound: cut it off' },
    add: { queue: 'else: queue it', stack: 'else: stack it, the first on top' },
    deepen: {
      g: 'if empty: limit ← limit + 1; restart',
      f: 'if empty: bound ← least f cut; restart',
    },
  },

  // Predicting.
  question: {
    queue: '{position} is expanded next. Which neighbours go into the queue?',
    stack: '{position} is expanded next. Which neighbours go onto the stack?',
  },
  boundIs: { g: 'The depth limit is {bound}.', f: 'The bound on f is {bound}.' },
  add: { queue: 'Queue it', stack: 'Stack it' },
  expandedNext: 'Expand this',
  stepRule: 'One step expands one position, and tries its neighbours {order}.',
  neighbours: 'Neighbours',
  known: {
    queued: 'Seen so far (only some, but no neighbour is left out)',
    expanded: 'Expanded so far (only some, but no neighbour is left out)',
    'least-g': 'Best g so far (only some, but no neighbour is left out)',
    parent: 'Its parent, which is all that this search remembers',
  },
  nothingKnown: 'This is the first position, so there is nothing to check against.',
  checkAnswer: 'Check my answer',
  nextQuestion: 'Next question',
  guessedRight: 'Correct!',
  guessedWrong: 'Not quite.',
  right: 'As you said:',
  wrong: 'Not as you said:',
  fates: {
    new: 'Added',
    shorter: 'Added: a shorter way',
    meets: 'Added: joins the ends',
    cut: 'Cut off',
  },
  skipped: {
    queued: 'Skipped: seen before',
    expanded: 'Skipped: expanded',
    'least-g': 'Skipped: no shorter',
    parent: 'Skipped: the parent',
  },

  // The comparison.
  costs: 'To solve {position}',
  columns: {
    expanded: 'Expanded',
    generated: 'Generated',
    largestFrontier: 'Largest frontier',
    moves: 'Moves',
    optimal: 'Optimal',
  },
  outcomes: { unsolvable: 'no path', 'gave-up': 'gave up' },
  yes: 'yes',
  no: 'no',
  audit: {
    sound: 'Your heuristic is admissible and consistent.',
    inconsistent: 'Your heuristic is admissible, but not consistent.',
    inadmissible: 'Your heuristic is not admissible.',
    overestimates: 'It overestimates on {count} of {positions} positions.',
    overestimate:
      'The shallowest is {position}, at distance {distance}, where it gives {estimate}.',
    jumps: '{count} {count|move changes|moves change} it by more than 1.',
    jump: 'The shallowest is from {from} ({high}) to {to} ({low}).',
  },
} as const;
