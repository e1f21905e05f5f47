// Runs `search` or `trace` on an unsolvable start in a fresh process, and prints the growth in peak
// memory.
import { createSolver } from '../../dist/solver.js';
import { peakBytes } from './peak.js';

const [board, start, algorithm, call] = process.argv.slice(2);
const before = process.memoryUsage.rss();
const { search, solve, trace } = createSolver({ board });
if (solve(start).distance >= 0) throw new Error(`${start} is solvable.`);
if (call === 'search') search(start, { algorithm });
else for (const steps = trace(start, { algorithm }); !steps.next().done;);
console.log(peakBytes() - before);
