export const search = {
  // The controls.
  toStart: 'Back to the beginning',
  toEnd: 'Jump to the end',
  farBack: { layer: 'Back one layer', pass: 'Back one pass', stride: 'Back ten steps' },
  farForward: { layer: 'Forward one layer', pass: 'Forward one pass', stride: 'Forward ten steps' },
  algorithm: 'Algorithm',
  algorithms: {
    ucs: 'Uniform-cost',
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
  heuristics: {
    zero: 'Zero',
    'linear-conflict': 'Linear conflict',
    own: 'Your own',
    manhattan: 'Manhattan',
    misplaced: 'Misplaced',
  },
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
    ucs: 'Queue, by g',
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
    ucs: { take: 'take the least g; stop if it is the goal' },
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
    ucs: 'Seen so far (only some, but no neighbour is left out)',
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
