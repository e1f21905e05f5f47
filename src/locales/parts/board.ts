import type { Translation } from '../../core/template.js';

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

export const boardZh: Translation<typeof board> = {
  board: '棋盘，局面 {position}',
  boardKeys: '按棋子的数字或方向键来移动。',
  tileOnFace: '棋子 {tile} 在第 {face} 格',
  emptyFace: '第 {face} 格，空',
  highlighted: '{board}；突出显示：{tiles}',
  home: '已归位',
  light: '浅色',
  dark: '深色',
};
