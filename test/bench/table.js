// Builds one table in a fresh process, and prints the time and the growth in peak memory.
import { createSolver } from '../../dist/solver.js';
import { peakBytes } from './peak.js';
import { distancesFrom } from '../support/oracle.js';

const [solver, board] = process.argv.slice(2);
const EIGHT_PUZZLE = [
  [1, 3],
  [0, 2, 4],
  [1, 5],
  [0, 4, 6],
  [1, 3, 5, 7],
  [2, 4, 8],
  [3, 7],
  [4, 6, 8],
  [5, 7],
];

const before = process.memoryUsage.rss();
const start = performance.now();
const positions =
  solver === 'map'
    ? distancesFrom(EIGHT_PUZZLE, '123456780').size
    : createSolver({ board }).layers.reduce((sum, count) => sum + count);
const time = performance.now() - start;
console.log(JSON.stringify({ positions, time, bytes: peakBytes() - before }));
