import type { Translation } from '../../core/template.js';

export const judgeProblems = {} as const;

export const judgeProblemsZh: Translation<typeof judgeProblems> = {};

export const judge = {
  allRight: '{count|The|All} {count} {count|answer is|answers are} right.',
  noneWrong: '{count} {count|answer is|answers are} right.',
  someWrong: '{wrong} of {count} {count|answer|answers} {wrong|differs|differ}.',
  missingLines: '{count} {count|line is|lines are} missing from the output.',
  extraLines: 'The output has {count} extra {count|line|lines}.',
  firstWrong: 'First wrong case: line {line}, {position}. Expected {distance}, got {answer}.',
  shallowestWrong:
    'Shallowest wrong case: line {line}, {position}. Expected {distance}, got {answer}.',
  bothWrong:
    'First and shallowest wrong case: line {line}, {position}. Expected {distance}, got {answer}.',
  'wrong-centre': 'Likely bug: the centre is joined to faces 1, 3, 5. It touches 2, 4, 6.',
  'inverse-reading':
    'Likely bug: digit i is read as “tile i is on this face”. It is the tile on face i.',
  'unsolvable-marker': 'Likely bug: unsolvable positions are not printed as -1.',
  'off-by-one': 'Likely bug: every distance is off by one. The goal itself is at distance 0.',
} as const;

export const judgeZh: Translation<typeof judge> = {
  allRight: '{count} 个答案全部正确。',
  noneWrong: '{count} 个答案正确。',
  someWrong: '{count} 个答案中有 {wrong} 个不同。',
  missingLines: '输出少了 {count} 行。',
  extraLines: '输出多了 {count} 行。',
  firstWrong: '第一个错误：第 {line} 行，{position}。应为 {distance}，实为 {answer}。',
  shallowestWrong: '最浅的错误：第 {line} 行，{position}。应为 {distance}，实为 {answer}。',
  bothWrong: '第一个也是最浅的错误：第 {line} 行，{position}。应为 {distance}，实为 {answer}。',
  'wrong-centre': '可能的原因：把中心连到了 1、3、5 格。它与 2、4、6 格相邻。',
  'inverse-reading': '可能的原因：把第 i 位读成了“棋子 i 所在的格”。它是第 i 格上的棋子。',
  'unsolvable-marker': '可能的原因：无解的局面没有输出 -1。',
  'off-by-one': '可能的原因：所有距离都差 1。目标本身的距离是 0。',
};
