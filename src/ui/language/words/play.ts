import type { Phrase } from '../language.js';

export const movesMade: Phrase = ['Moves', '已走'];
export const toGo: Phrase = ['To go', '还需'];
export const hint: Phrase = ['Hint', '提示'];
export const shuffle: Phrase = ['Shuffle', '打乱'];
export const playSolution: Phrase = ['Play solution', '播放解法'];
export const playAdvice: Phrase = [
  'Slide a tile into the empty face: click it, or press its digit.',
  '把棋子移入空格：点击它，或按它的数字。',
];
export const hintAdvice: Phrase = ['Hint: slide tile {tile}.', '提示：移动棋子 {tile}。'];
export const unsolvableAdvice: Phrase = [
  'This position is unsolvable: no moves lead to the goal.',
  '这个局面无解：怎么走都到不了目标。',
];
export const seeWhy: Phrase = ['See why', '查看原因'];
export const atGoal: Phrase = ['This is the goal. Shuffle to play.', '这就是目标。打乱后开始。'];
export const solvedOptimally: Phrase = [
  'Solved in {moves} {moves|move|moves}, the fewest possible.',
  '用 {moves} 步完成，已是最少步数。',
];
export const solvedIn: Phrase = [
  'Solved in {moves} moves. The fewest possible is {optimal}.',
  '用 {moves} 步完成。最少需要 {optimal} 步。',
];
export const withHelp: Phrase = ['You had help.', '使用了帮助。'];
export const setUp: Phrase = ['Set up a position', '设置局面'];
export const set: Phrase = ['Set', '设置'];
export const shuffleDistance: Phrase = ['Distance for Shuffle', '打乱的距离'];
export const swap: Phrase = ['Swap two tiles', '交换两个棋子'];
export const swapFirst: Phrase = ['Choose the first tile to swap.', '请选择要交换的第一个棋子。'];
export const swapSecond: Phrase = [
  'Now choose the tile to swap it with.',
  '再选择与它交换的棋子。',
];
