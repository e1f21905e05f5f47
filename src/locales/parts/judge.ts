import type { Translation } from '../../core/template.js';

export const judgeProblems = {
  'needs-grid': 'Moves are letters only on a grid such as 3x3, and “{board}” is not one.',
} as const;

export const judgeProblemsZh: Translation<typeof judgeProblems> = {
  'needs-grid': '只有 3x3 这样的网格才能用字母表示移动，而“{board}”不是网格。',
};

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

export const judgeZh: Translation<typeof judge> = {
  listSeparator: '；',
  sentences: '{first}{second}',

  allRight: '{count} 个答案全部正确。',
  noneWrong: '{count} 个答案正确。',
  someWrong: '{count} 个答案中有 {wrong} 个不同。',
  nothingCompared: '没有比较任何答案。',
  skippedLines: '跳过了 {count} 行无效输入。',
  missingLines: '输出少了 {count} 行。',
  missingLinesFrom: '输出少了 {count} 行。第一个没有答案的是第 {line} 行，{position}。',
  extraLines: '输出多了 {count} 行，从“{text}”开始。',
  extraLinesAt: '输出多了 {count} 行，如输出的第 {line} 行“{text}”。',
  fused: '答案连在了一起：它们之间缺少换行。请在每个答案后输出换行。',
  lineTooLong: '输出的第 {line} 行超过 16 MiB，从该行起没有比较。请在每个答案后输出换行。',
  notText: '输出是二进制数据，不是文本。',

  firstWrong: '第一个错误：第 {line} 行，{position}。{outcome}',
  shallowestWrong: '最浅的错误：第 {line} 行，{position}。{outcome}',
  bothWrong: '第一个也是最浅的错误：第 {line} 行，{position}。{outcome}',
  longerPaths: '有 {count} 条路径不是最短的，本题接受这样的路径。',
  firstLonger: '第一条较长的路径：第 {line} 行，{position}。{outcome}',
  expected: '应为 {distance}，实为 {answer}。',
  expectedPath: '需要 {distance} 步，输出为“{answer}”。',
  expectedNoPath: '该局面无解，输出为“{answer}”。',
  illegalMove: '第 {move} 步不合法：棋子 {step} 不与空格相邻。',
  offBoard: '第 {move} 步不合法：“{step}”使空格移出了棋盘。',
  wrongEnd: '路径终止于 {end}，它不是目标。',
  tooLong: '路径可行，但多了 {by} 步。',
  wrongCount: '写的是 {stated} 步，却列出了 {listed} 步。',
  notLetters: '路径只能由 u、d、l、r 连写而成。',

  pattern: '规律：{parts}。',
  neverSmall: '从不偏小',
  neverLarge: '从不偏大',
  rightUpTo: '距离不超过 {distance} 时都正确',
  offBy: '相差 {least}',
  offByRange: '相差 {least} 到 {most}',
  changeable: '{position} 前后得到不同的答案',
  'too-large': '{count} 个偏大',
  'too-small': '{count} 个偏小',
  'too-long': '{count} 条可行但太长',
  'gave-up': '{count} 个有解的局面被放弃',
  'not-unsolvable': '{count} 个无解的局面没有标为无解',
  unreadable: '{count} 个无法读取',
  'illegal-move': '{count} 条含有不合法的移动',
  'wrong-end': '{count} 条没有到达目标',
  miscounted: '{count} 条步数写错',

  goalCase: '可能的原因：只有目标本身答错了。它不需要移动。',
  unsolvableMark: '可能的原因：无解的局面没有输出 {expected}。',
  offByOne: '可能的原因：所有距离都差 1。目标本身的距离是 0。',
  depthLimit: '可能的原因：距离不超过 {limit} 时搜索正确，再远就放弃了。',
  inversePosition: '可能的原因：把第 i 位读成了“棋子 i 所在的格”。它是第 i 格上的棋子。',
  reversedPath: '可能的原因：移动的顺序输出反了，最后一步在最前面。',
  pathFromGoal: '可能的原因：移动输出反了，是从目标走向该局面的。',
  oppositeDirections: '可能的原因：每个字母的方向都反了。应写空格移动的方向，而不是棋子的。',
  otherDirections: '可能的原因：字母弄混了。把 {meant} 输出成了 {printed}。',
  faceNumbers: '可能的原因：每一步输出的是格的编号。应输出滑动的棋子。',
  otherGoal: '可能的原因：程序以 {goal} 为目标。目标应为 {right}。',
  notShortest: '可能的原因：搜索找到了解，但不是最短的。是否用了深度优先，或启发函数估计过高？',
  staleState:
    '可能的原因：各组数据之间残留了状态。{position} 单独运行正确，排在其他数据之后就出错。',
  otherBoard: '可能的原因：程序解的是另一个棋盘：{changes}。',
  eitherBoard: '可能的原因：程序解的是另一个棋盘。要么{changes}，要么{others}。',
  sidesMissing: '缺少边 {sides}',
  sidesAdded: '多了边 {sides}',
  sidesOneWay: '边 {sides} 只能单向通过',
  sidesAddedOneWay: '多了单向的边 {sides}',
  oddCentre: '中心连到了 1、3、5 格，而它与 2、4、6 格相邻',
  fullCentre: '中心连到了每一格，而它只与 2、4、6 格相邻',
  rowsRunOn: '行末连到了下一行的行首',
  rowsWrap: '每一行首尾相连',
  columnsWrap: '每一列首尾相连',
  edgesWrap: '行和列都首尾相连',
  diagonals: '棋子还能斜着移动',
  transposed: '行数和列数弄反了',

  admissible: '就这些局面而言是可采纳的：{count} 个有解的局面都没有高估。',
  notAdmissible: '不可采纳：{count} 个有解的局面中有 {wrong} 个被高估。',
  counterExample: '最浅的反例：第 {line} 行，{position}。{outcome}',
  estimated: '距离为 {distance}，估计为 {answer}。',
  notNumbers: '有 {count} 个估计值不是数字。',
  consistent: '就这些局面而言是一致的：在 {pairs} 对相邻局面中，一步的变化都不超过 1。',
  notConsistent:
    '不一致：{pairs} 对相邻局面中有 {jumps} 对一步的变化超过 1。最浅的是 {from}（{high}）和 {to}（{low}）。',
  neitherConsistent: '不一致，因为它不可采纳。',
  noPairs: '无法判断一致性：这些局面中没有两个只差一步。',
  means:
    '估计的平均值为 {yours}。错位棋子数为 {misplaced}，曼哈顿距离为 {manhattan}，真实距离为 {distance}。',
};
