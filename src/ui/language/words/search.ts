import type { Phrase } from '../language.js';

export const toStart: Phrase = ['Back to the beginning', '回到开头'];
export const toEnd: Phrase = ['Jump to the end', '跳到结尾'];
export const layerBack: Phrase = ['Back one layer', '上一层'];
export const layerForward: Phrase = ['Forward one layer', '下一层'];
export const stepRule: Phrase = [
  'One step expands one position. Neighbours are tried in ascending order of the face that the tile slides from.',
  '每一步扩展一个局面。相邻局面按被移动棋子所在格的编号从小到大尝试。',
];
export const notStarted: Phrase = [
  'Nothing is expanded yet. Step forward to take the first position off the queue.',
  '尚未扩展。前进一步，从队列取出第一个局面。',
];
export const expandedFrom = {
  goal: [
    'Expanded {position}, at distance {depth} from the goal: {count} new.',
    '扩展了 {position}（距目标 {depth} 步）：{count} 个新局面。',
  ],
  start: [
    'Expanded {position}, at distance {depth} from the start: {count} new.',
    '扩展了 {position}（距起点 {depth} 步）：{count} 个新局面。',
  ],
} satisfies Record<string, Phrase>;
export const allFound: Phrase = [
  'The queue is empty: all {count} positions have a distance, at most {greatest}.',
  '队列已空：{count} 个局面都有了距离，最大为 {greatest}。',
];
export const pathFound: Phrase = [
  'Start and goal are joined by a shortest path of {count} {count|move|moves}.',
  '起点与目标已连通，最短路径为 {count} 步。',
];
export const noPath: Phrase = [
  'A queue ran out before start and goal were joined, so there is no path.',
  '起点与目标连通之前队列就空了，所以没有路径。',
];
export const neighbours: Phrase = ['Neighbours', '相邻局面'];
export const isNew: Phrase = ['new', '新'];
export const seen: Phrase = ['already seen', '已见过'];
export const queueFrom = {
  goal: ['Queue from the goal', '从目标出发的队列'],
  start: ['Queue from the start', '从起点出发的队列'],
} satisfies Record<string, Phrase>;
export const queueCounts: Phrase = [
  '{waiting} waiting · {expanded} expanded · {found} seen',
  '等待 {waiting} · 已扩展 {expanded} · 已见过 {found}',
];
export const more: Phrase = ['… {count} more …', '… 另有 {count} 个 …'];
export const recent: Phrase = ['Expanded most recently', '最近扩展的局面'];
export const firstCode = {
  goal: ['queue ← [goal]', '队列 ← [目标]'],
  start: ['queue ← [start]; stop on seeing the goal', '队列 ← [起点]；见到目标即停'],
  both: [
    'a queue for each end; swap each layer; stop on meeting',
    '两端各一个队列；逐层轮换；相遇即停',
  ],
} satisfies Record<string, Phrase>;
export const whileCode: Phrase = ['while the queue is not empty:', '当队列不空：'];
export const takeCode: Phrase = ['take its first position', '取出队首局面'];
export const forCode: Phrase = [
  'for each neighbour, by ascending face:',
  '按格号从小到大，对每个相邻局面：',
];
export const addCode: Phrase = ['if new: mark it seen and queue it', '若是新的：标记并入队'];
export const skipCode: Phrase = ['else: skip it', '否则：跳过'];
export const costs: Phrase = [
  'Positions expanded to solve {position}',
  '求解 {position} 需扩展的局面数',
];
export const costsUnsolvable: Phrase = [
  'Positions expanded to rule out {position}',
  '判定 {position} 无解需扩展的局面数',
];
export const origins = {
  goal: ['From the goal', '从目标'],
  start: ['From the start', '从起点'],
  both: ['From both ends', '从两端'],
} satisfies Record<string, Phrase>;
export const whyGoal: Phrase = [
  'The last two serve only this start. Every move can be undone, so the search from the goal, run to its end, answers every query.',
  '后两种只适用于这个起点。每一步都可逆，所以从目标搜索到底，一次就能回答所有询问。',
];
export const mapFrom = {
  goal: [
    'Positions that reach the goal: {count}, in a ring for each distance.',
    '能到达目标的全部 {count} 个局面，每个距离一环。',
  ],
  start: [
    'Positions that the start reaches: {count}, in a ring for each distance.',
    '起点能到达的全部 {count} 个局面，每个距离一环。',
  ],
} satisfies Record<string, Phrase>;
export const layersFrom = {
  goal: [
    'The {count} positions that reach the goal, by distance. Bars fill as they are seen.',
    '能到达目标的 {count} 个局面，按距离排列。柱形随搜索填满。',
  ],
  start: [
    'The {count} positions that the start reaches, by distance. Bars fill as they are seen.',
    '起点能到达的 {count} 个局面，按距离排列。柱形随搜索填满。',
  ],
} satisfies Record<string, Phrase>;
export const litPath: Phrase = ['The line is the optimal path.', '亮线是最优路径。'];
export const mapHint: Phrase = ['Choose any dot.', '可选择任意一点。'];
export const mapKeys: Phrase = [
  'Left and right go round a ring; up and down change ring.',
  '左右键沿环移动，上下键换环。',
];
export const distanceFrom = {
  goal: ['{count} {count|move|moves} from the goal', '距目标 {count} 步'],
  start: ['{count} {count|move|moves} from the start', '距起点 {count} 步'],
} satisfies Record<string, Phrase>;
export const makeStart: Phrase = ['Make it the start', '设为起点'];
export const playIt: Phrase = ['Play it', '玩这个局面'];
export const predict: Phrase = ['Predict', '预测'];
export const question: Phrase = [
  '{position} is expanded next. Tick the neighbours that will join the queue.',
  '接下来扩展 {position}。请勾选将要入队的相邻局面。',
];
export const checkAnswer: Phrase = ['Check my answer', '检查答案'];
export const nextQuestion: Phrase = ['Next question', '下一题'];
export const guessedRight: Phrase = ['Correct!', '正确！'];
export const guessedWrong: Phrase = ['Not quite.', '不完全对。'];
export const right: Phrase = ['✓ as you said', '✓ 你答对了'];
export const wrong: Phrase = ['✗ not as you said', '✗ 你答错了'];
