import type { Phrase } from '../language.js';

export const views: Phrase = ['Views', '视图'];
export const tabs = {
  play: ['Play', '游戏'],
  batch: ['Batch', '批量'],
  search: ['Search', '搜索'],
  proof: ['Proof', '证明'],
} satisfies Record<string, Phrase>;
export const searching: Phrase = [
  'Searching: {count} positions found',
  '正在搜索：已发现 {count} 个局面',
];
export const searchCancelled: Phrase = ['The search was cancelled.', '搜索已取消。'];
export const cancel: Phrase = ['Cancel', '取消'];
export const tryAgain: Phrase = ['Try again', '重试'];
export const close: Phrase = ['Close', '关闭'];
export const goal: Phrase = ['Goal', '目标'];
export const start: Phrase = ['Start', '起点'];
export const position: Phrase = ['Position', '局面'];
export const distance: Phrase = ['Distance', '距离'];
export const path: Phrase = ['Optimal path', '最优路径'];
export const any: Phrase = ['Any', '任意'];
export const all: Phrase = ['All', '全部'];
export const byDistance: Phrase = ['Positions by distance', '各距离的局面数'];
export const atDistance: Phrase = ['{count} at distance {distance}', '距离 {distance}：{count} 个'];
