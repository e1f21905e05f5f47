import type { Phrase } from '../language.js';

export const board: Phrase = ['Board, position {position}', '棋盘，局面 {position}'];
export const boardKeys: Phrase = [
  'Press a tile’s digit, or an arrow key, to slide it.',
  '按棋子的数字或方向键来移动。',
];
export const tileOnFace: Phrase = ['Tile {tile} on face {face}', '棋子 {tile} 在第 {face} 格'];
export const emptyFace: Phrase = ['Face {face}, empty', '第 {face} 格，空'];
export const play: Phrase = ['Play', '播放'];
export const pause: Phrase = ['Pause', '暂停'];
export const stepBack: Phrase = ['Step back', '上一步'];
export const stepForward: Phrase = ['Step forward', '下一步'];
export const scrubber: Phrase = ['Step', '步数'];
export const stepOf: Phrase = ['Step {at} of {end}.', '第 {at} 步，共 {end} 步。'];
export const speed: Phrase = ['Speed', '速度'];
export const aSecond: Phrase = ['{count}/s', '{count}/秒'];
export const undo: Phrase = ['Undo', '撤销'];
export const redo: Phrase = ['Redo', '重做'];
export const reset: Phrase = ['Reset', '重置'];
