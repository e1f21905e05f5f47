// Searches from an unsolvable start in a fresh process, and prints the growth in peak memory.
import { createSolver } from '../../dist/solver.js';
import { peakBytes } from './peak.js';

const [board, start, algorithm] = process.argv.slice(2);
const before = process.memoryUsage.rss();
const { outcome } = createSolver({ board }).search(start, { algorithm });
if (outcome === 'found') throw new Error(`${start} is solvable.`);
console.log(peakBytes() - before);
