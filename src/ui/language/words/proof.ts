import type { Phrase } from '../language.js';

export const canReach: Phrase = ['{position} can reach the goal.', '{position} 可以到达目标。'];
export const cannotReach: Phrase = [
  '{position} can never reach the goal.',
  '{position} 永远到不了目标。',
];
export const parityAdvice: Phrase = [
  'Move tiles and watch both parities flip. Then swap two tiles, and only one does.',
  '移动棋子，两种奇偶性会同时翻转。再交换两个棋子，则只有一种翻转。',
];
export const tryImpossible: Phrase = ['Try an impossible one', '试试无解的局面'];
export const inversions: Phrase = ['Inversions', '逆序数'];
export const inversionsAre: Phrase = [
  'Each arc is an inversion: a larger digit before a smaller one, counting the 0.',
  '每条弧是一个逆序对：大数排在小数之前，0 也算。',
];
export const emptyOn: Phrase = ['Empty face', '空格'];
export const parityClass: Phrase = ['Class', '类'];
export const moveNumber: Phrase = ['Move {move}', '第 {move} 步'];
export const odd: Phrase = ['odd', '奇'];
export const even: Phrase = ['even', '偶'];
export const light: Phrase = ['light', '浅色'];
export const dark: Phrase = ['dark', '深色'];
export const reasons = {
  parity: [
    'A move swaps two digits, which flips the inversions between odd and even. It also takes the empty face to the other colour. The two always flip together, so no move changes the class.',
    '每一步交换两个数字，使逆序数的奇偶翻转，同时把空格移到另一种颜色上。两者总是一起翻转，所以怎么走都不会改变所属的类。',
  ],
  none: [
    'Every position on this board is solvable, so there is nothing to rule out.',
    '这个棋盘上的每个局面都有解。',
  ],
  pieces: [
    'This board is in pieces. Tiles stay in their own piece, and only the piece with the empty face can move.',
    '这个棋盘分成了几块。棋子只能留在自己那一块，而且只有带空格的那一块能动。',
  ],
  crossing: [
    'This board is in pieces, and no tile can cross from one to another. The piece with faces {faces} does not hold the tiles that the goal has there.',
    '这个棋盘分成了几块，棋子无法跨块移动。格 {faces} 这一块上的棋子与目标要求的不是同一批。',
  ],
  frozen: [
    'This board is in pieces, and a piece without the empty face cannot move. The one with faces {faces} is not as the goal has it, and never will be.',
    '这个棋盘分成了几块，没有空格的那一块动不了。格 {faces} 这一块与目标不同，而且永远不会变。',
  ],
  'part-parity': [
    'The trouble is on faces {faces}, which make a puzzle of their own. They can be two-coloured, so parity holds there, and their tiles are in the wrong class.',
    '问题出在格 {faces}，它们自成一个谜题。这些格可以二染色，所以奇偶性在那里成立，而上面的棋子属于另一类。',
  ],
  'part-ring': [
    'The trouble is on faces {faces}, which make a ring. Tiles go round it but never pass each other, and they are in the wrong order.',
    '问题出在格 {faces}，它们构成一个环。棋子只能绕行，不能互相越过，而它们的次序不对。',
  ],
  'part-exception': [
    'The trouble is on faces {faces}, which make the tricky six, the one exception in Wilson’s theorem. Its positions fall into six classes, and this is not the goal’s.',
    '问题出在格 {faces}，它们构成 tricky six，即 Wilson 定理唯一的例外。它的局面分成六类，而这个局面与目标不同类。',
  ],
  ring: [
    'This board is a ring: tiles go round, but never pass each other. Their order decides it, and parity alone does not.',
    '这个棋盘是一个环：棋子只能绕行，不能互相越过。是否有解取决于次序，仅凭奇偶性不能决定。',
  ],
  bottleneck: [
    'Without one of its faces this board would fall apart, and tiles cannot pass each other freely there. Parity does not decide it.',
    '去掉某一格，这个棋盘就会断开，棋子在那里不能自由错身。奇偶性不能决定是否有解。',
  ],
  exception: [
    'This is the tricky six, the one exception in Wilson’s theorem. Its faces cannot be two-coloured, so parity is not the reason, yet its positions fall into six classes.',
    '这是 tricky six，Wilson 定理唯一的例外。它不能二染色，所以原因不是奇偶性，但局面仍分成六类。',
  ],
} satisfies Record<string, Phrase>;
export const reachCounts: Phrase = [
  'The search agrees: {reachable} of the {total} positions {reachable|reaches|reach} the goal.',
  '搜索结果一致：{total} 个局面中有 {reachable} 个能到达目标。',
];
export const parityTwin: Phrase = [
  'It reaches the twin goal {twin} instead: the goal with two tiles swapped.',
  '它能到达孪生目标 {twin}，即交换了两个棋子的目标。',
];
export const nearestTwin: Phrase = [
  'Of the positions that it does reach, {twin} is most like the goal.',
  '在它能到达的局面中，{twin} 最接近目标。',
];
export const playTwin: Phrase = ['Play the path there', '播放这条路径'];
