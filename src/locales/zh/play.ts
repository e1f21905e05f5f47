import type { Translation } from '../../core/template.js';
import type * as en from '../en/play.js';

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
