import type { Translation } from '../../core/template.js';
import type * as en from '../en/check.js';

export const check: Translation<typeof en.check> = {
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
  missing: '缺失',
  yourPath: '你的路径',
  shortestPath: '最短路径',
  problem: '题目',
  thisBoard: '当前棋盘',
  makeTests: '生成测试数据',
  solvableOnly: '仅有解的',
  generating: '正在生成',
  oneARun: '该评测对每一行各运行一次程序。',
  count: '数量',
  seed: '种子',
  generate: '生成',
  testsHint:
    '不填数量则生成全部局面。距离可以是 5-10 这样的范围，-1 表示无解。种子相同，结果相同；生成的数据会成为输入。',
};
