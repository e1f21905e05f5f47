// Simplified Chinese, machine-written.
import type { Translation } from '../core/template.js';
import type * as en from './en.js';
import { judgeProblemsZh } from './parts/judge.js';
import { readerProblemsZh } from './parts/reader.js';

export { boardZh as board } from './parts/board.js';
export { judgeZh as judge } from './parts/judge.js';
export { searchZh as search } from './parts/search.js';
export { siteZh as site } from './parts/site.js';

export const language: typeof en.language = {
  tag: 'zh-Hans',
  name: '简体中文',
  codes: ['zh', 'cmn'],
};

export const boardProblems: Translation<typeof en.boardProblems> = {
  'position-character': '“{text}”含有“{character}”，它不是数字。',
  'position-grouping': '“{text}”既不是连写的数字，也不是逐个分开的数字。',
  'position-length': '“{text}”有 {found} 位，而局面应有 {size} 位。',
  'position-tile': '“{text}”含有 {tile}，但棋子最大为 {highest}。',
  'position-repeat': '“{text}”重复了 {tile}，缺少 {missing}。',
  'position-missing': '局面为空。',
  'bad-board':
    '“{text}”不是棋盘。请使用 diamond、tricky-six、3x3 这样的网格，或 0-1 1-2 2-0 这样的边。',
  'bad-side': '“{text}”不是边。请用短横线连接两个不同的格，如 0-1。',
  'board-size': '棋盘应有 2 到 10 格，而“{text}”有 {size} 格。',
  'bad-option': '{name} 不能是“{text}”（应为 {expected}）。',
};

export const problems: Translation<typeof en.problems> = {
  ...boardProblems,
  ...readerProblemsZh,
  ...judgeProblemsZh,
  'input-too-large': '输入超过 256 MiB。命令行不限大小。',
  'output-too-large':
    '输出太长，无法放入字符串。请用 blob() 代替 text()，或用 for await 逐行读取。',
  'unreadable-input': '无法读取输入。如果是文件，请重新选择。',
  'bad-goal': '目标与棋盘不符：{cause}',
  'illegal-move': '第 {move} 步不合法：在 {position} 中，棋子 {tile} 不与空格相邻。',
  'empty-distance': '没有距离为 {distance} 的局面。最大距离是 {greatest}。',
  'solver-failed': '求解器意外停止，请重试。',
  atLine: '第 {line} 行：{message}',
};

export const common: Translation<typeof en.common> = {
  views: '视图',
  tabs: {
    play: '游戏',
    batch: '批量',
    search: '搜索',
    proof: '证明',
  },
  searching: '正在搜索：已发现 {count} 个局面',
  searchCancelled: '搜索已取消。',
  cancel: '取消',
  tryAgain: '重试',
  close: '关闭',
  goal: '目标',
  start: '起点',
  position: '局面',
  distance: '距离',
  path: '最优路径',
  any: '任意',
  all: '全部',
  byDistance: '各距离的局面数',
  atDistance: '距离 {distance}：{count} 个',
  play: '播放',
  pause: '暂停',
  stepBack: '上一步',
  stepForward: '下一步',
  scrubber: '步数',
  stepOf: '第 {at} 步，共 {end} 步。',
  speed: '速度',
  aSecond: '{count}/秒',
  undo: '撤销',
  redo: '重做',
  reset: '重置',
  copy: '复制',
  download: '下载',
  writing: '正在生成 {name}',
  copied: '已复制。',
  notCopied: '无法复制，请改用下载。',
  downloaded: '已保存 {name}。',
  outdated: '输入已改变，{name} 未生成完。',
};

export const play: Translation<typeof en.play> = {
  movesMade: '已走',
  toGo: '还需',
  hint: '提示',
  shuffle: '打乱',
  playSolution: '播放解法',
  playAdvice: '把棋子移入空格。',
  hintAdvice: '提示：移动棋子 {tile}。',
  unsolvableAdvice: '这个局面无解：怎么走都到不了目标。',
  seeWhy: '查看原因',
  atGoal: '这就是目标。',
  solvedOptimally: '用 {moves} 步完成，已是最少步数。',
  solvedIn: '用 {moves} 步完成。最少需要 {optimal} 步。',
  withHelp: '使用了帮助。',
  setUp: '设置或保存',
  set: '设置',
  shuffleDistance: '打乱的距离',
  swap: '交换两个棋子',
  swapFirst: '请选择要交换的第一个棋子。',
  swapSecond: '再选择与它交换的棋子。',
  keysAdvice: '也可以按它的数字。',
  refusal: '棋子 {tile} 不与空格相邻。',
  goal: '目标：',
  goals: {
    ring: '从顶部起顺时针排好 1 到 6，中心留空。',
    grid: '把棋子逐行排好，最后一格留空。',
    other: '移动棋子，直到棋盘变成这样。',
  },
  savePosition: '保存为 SVG',
  savePath: '把解法保存为 SVG',
};

export const batch: Translation<typeof en.batch> = {
  input: '输入',
  inputHint: '输入或粘贴局面，或拖入文件。例如：',
  replaceHint: '在此输入或粘贴即可替换。',
  trySample: '试试样例',
  chooseFile: '选择文件',
  clear: '清除',
  longText: '长文本',
  characters: '{count} 个字符',
  bytes: '{count} 字节',
  noResults: '答案会随输入显示在这里。选择一个即可播放。',
  solving: '正在求解',
  batchCancelled: '已取消。只列出已读取的行。',
  solved: '有解',
  unsolvable: '无解',
  invalid: '无效',
  line: '行',
  jump: '跳转',
  show: '显示',
  playRow: '播放此局面',
  firstPage: '第一页',
  previousPage: '上一页',
  nextPage: '下一页',
  lastPage: '最后一页',
  pageOf: '{page} / {pages}',
  formats: {
    judge: '评测格式',
    paths: '含路径',
    udlr: '字母',
    csv: 'CSV',
    jsonl: 'JSON Lines',
  },
  compare: '与我的输出比较',
  yourOutput: '你的程序的输出',
  outputHint: '每行一个答案。',
  inputFirst: '请再给出这份输出对应的输入。',
  comparing: '正在比较…',
  kinds: {
    automatic: '自动判断',
    distance: '距离',
    paths: '棋子路径',
    udlr: '字母',
    heuristic: '启发函数值',
  },
  yours: '你的答案',
  wrong: '错误',
  missing: '缺失',
  yourPath: '你的路径',
  shortestPath: '最短路径',
  problem: '题目',
  thisBoard: '当前棋盘',
  inputFor: '{problem} 的输入',
  makeTests: '生成测试数据',
  solvableOnly: '仅有解的',
  generating: '正在生成',
  oneARun: '该评测对每一行各运行一次程序。',
  count: '数量',
  seed: '种子',
  generate: '生成',
  generatedTests: '生成的测试数据',
  testsHint:
    '不填数量则生成全部局面。距离可以是 5-10 这样的范围，-1 表示无解。种子相同，结果相同；生成的数据会成为输入。',
  format: '输出',
  readAs: {
    lines: '按每行一个局面读取。',
    grids: '按网格读取。',
    table: '按表格读取，第 {column} 列。',
    json: '按 JSON 读取。',
  },
  answers: '答案',
  column: '列',
  field: '字段',
};

export const proof: Translation<typeof en.proof> = {
  canReach: '{position} 可以到达目标。',
  cannotReach: '{position} 永远到不了目标。',
  parityAdvice: '移动棋子，两种奇偶性会同时翻转。再交换两个棋子，则只有一种翻转。',
  tryImpossible: '试试无解的局面',
  inversions: '逆序数',
  inversionsAre: '每条弧是一个逆序对：大数排在小数之前，0 也算。',
  emptyOn: '空格',
  parityClass: '类',
  moveNumber: '第 {move} 步',
  odd: '奇',
  even: '偶',
  reasons: {
    parity:
      '每一步交换两个数字，使逆序数的奇偶翻转，同时把空格移到另一种颜色上。两者总是一起翻转，所以怎么走都不会改变所属的类。',
    none: '这个棋盘上的每个局面都有解。',
    pieces: '这个棋盘分成了几块。棋子只能留在自己那一块，而且只有带空格的那一块能动。',
    crossing:
      '这个棋盘分成了几块，棋子无法跨块移动。格 {faces} 这一块上的棋子与目标要求的不是同一批。',
    frozen:
      '这个棋盘分成了几块，没有空格的那一块动不了。格 {faces} 这一块与目标不同，而且永远不会变。',
    'part-parity':
      '问题出在格 {faces}，它们自成一个谜题。这些格可以二染色，所以奇偶性在那里成立，而上面的棋子属于另一类。',
    'part-ring':
      '问题出在格 {faces}，它们构成一个环。棋子只能绕行，不能互相越过，而它们的次序不对。',
    'part-exception':
      '问题出在格 {faces}，它们构成 tricky six，即 Wilson 定理唯一的例外。它的局面分成六类，而这个局面与目标不同类。',
    ring: '这个棋盘是一个环：棋子只能绕行，不能互相越过。是否有解取决于次序，仅凭奇偶性不能决定。',
    bottleneck: '去掉某一格，这个棋盘就会断开，棋子在那里不能自由错身。奇偶性不能决定是否有解。',
    exception:
      '这是 tricky six，Wilson 定理唯一的例外。它不能二染色，所以原因不是奇偶性，但局面仍分成六类。',
  },
  reachCounts: '搜索结果一致：{total} 个局面中有 {reachable} 个能到达目标。',
  parityTwin: '它能到达孪生目标 {twin}，即交换了两个棋子的目标。',
  nearestTwin: '在它能到达的局面中，{twin} 最接近目标。',
  playTwin: '播放这条路径',
  question: '{position} 能到达目标吗？',
};
