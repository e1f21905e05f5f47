// An exercise and its marking. After `npm run build`: node docs/exercise/server.js
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createSolver } from 'diamond-puzzle/solver';

/** The server knows the start. It never takes the browser's word for it. */
const START = '2610345';
const { solve, replay } = createSolver();
const script = readFileSync(
  new URL(import.meta.resolve('diamond-puzzle/dist/diamond-puzzle.min.js')),
);

const PAGE = `<!doctype html>
<html lang="en">
<title>Exercise</title>
<meta name="viewport" content="width=device-width" />
<script src="diamond-puzzle.min.js"></script>
<form method="post">
  <p>Solve this in as few moves as you can.</p>
  <diamond-puzzle name="moves" position="${START}" views="play" locked no-hints></diamond-puzzle>
  <p><button>Hand in</button></p>
</form>`;

function mark(answer) {
  const moves = answer.split(' ').filter(Boolean).map(Number);
  const { solved, illegal } = replay(START, moves);
  if (illegal !== undefined) return `Move ${illegal + 1} is illegal.`;
  return solved
    ? `Solved in ${moves.length}. The fewest is ${solve(START).distance}.`
    : 'Not solved.';
}

const server = createServer(async (request, response) => {
  const send = (type, body) =>
    response.setHeader('Content-Type', `${type}; charset=utf-8`).end(body);
  if (request.url.endsWith('.js')) return send('text/javascript', script);
  if (request.method !== 'POST') return send('text/html', PAGE);
  send('text/plain', mark(new URLSearchParams(await text(request)).get('moves') ?? ''));
});

server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
