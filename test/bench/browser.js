import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { peerTrials } from './programs.js';
import {
  batchOf,
  demand,
  FOLDER,
  medians,
  MILLION,
  ms,
  report,
  reportAgainstPeers,
  ROOT,
} from './tools.js';

const PAGES = {
  '/widget.js': readFileSync(join(ROOT, 'dist/diamond-puzzle.min.js')),
  '/batch': `<!doctype html><link rel="icon" href="data:,"><diamond-puzzle view="batch"></diamond-puzzle>
    <script src="/widget.js"></script>
    <script>window.answered = document.querySelector('diamond-puzzle').solve();</script>`,
  '/bare': `<textarea onpaste="event.preventDefault(); window.done = event.clipboardData.getData('text/plain').length"></textarea>`,
};

/** Gives `use` a function that runs a trial in a fresh page. */
export async function withPages(use) {
  const [browser, server] = [await launchChromium(), await serve(PAGES, FOLDER)];
  await browser
    .defaultBrowserContext()
    .overridePermissions(server.url, ['clipboard-read', 'clipboard-sanitized-write']);
  try {
    await use(async (path, trial) => {
      const page = await browser.newPage();
      // Lets the new tab's own start-up finish.
      await sleep(300);
      await page.goto(server.url + path);
      await page.evaluate(() => window.answered);
      // Lets the page finish drawing, which would otherwise compete with the trial.
      await sleep(300);
      return trial(page).finally(() => page.close());
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export async function timeBatch(page, { name, digest }) {
  const [time, actual] = await page.evaluate(async (name) => {
    const blob = await (await fetch(name)).blob();
    const start = performance.now();
    const text = await document.querySelector('diamond-puzzle').solveBatch(blob).text();
    const time = performance.now() - start;
    const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
    return [
      time,
      Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join(''),
    ];
  }, name);
  demand(actual, digest, 'solveBatch');
  return time;
}

async function rowsASecond(page) {
  const [time, rows] = await page.evaluate(async (name) => {
    const blob = await (await fetch(name)).blob();
    const start = performance.now();
    let rows = 0;
    for await (const { distance, moves } of document
      .querySelector('diamond-puzzle')
      .solveBatch(blob)) {
      if (moves.length === Math.max(0, distance)) rows++;
    }
    return [performance.now() - start, rows];
  }, batchOf(MILLION).name);
  demand(rows, MILLION, 'The row stream');
  return (1000 * rows) / time;
}

export const batches = (peers) =>
  withPages(async (inPage) => {
    const times = [];
    for (const [lines, rounds] of [
      [MILLION, 9],
      [10 * MILLION, 5],
    ]) {
      const first = () => inPage('/batch', (page) => timeBatch(page, batchOf(lines)));
      const later = () =>
        inPage('/batch', (page) =>
          timeBatch(page, batchOf(lines)).then(() => timeBatch(page, batchOf(lines))),
        );
      const { cold, ...rest } = await medians(rounds, {
        cold: first,
        ours: later,
        ...peerTrials(peers, lines),
      });
      const work = `\`solveBatch(blob).text()\`, ${lines / MILLION}M lines`;
      reportAgainstPeers(work, rest);
      reportAgainstPeers('The same, as a page’s first batch', { ...rest, ours: cold });
      times.push(rest);
    }
    report(
      'Ten times the lines',
      ms(times[1].ours),
      `1M lines: ${ms(times[0].ours)}`,
      times[1].ours / times[0].ours,
    );
    const { rate } = await medians(3, { rate: () => inPage('/batch', rowsASecond) });
    report('Rows with paths, streamed', `${Math.round(rate / 1000)},000 a second`);
  });

/** The longest gap between timer ticks, from a real paste until the page has settled. */
async function longestStall(page, field, expected) {
  await page.evaluate(async (name) => {
    await navigator.clipboard.writeText(await (await fetch(name)).text());
    addEventListener(
      'puzzle-batch-end',
      ({ detail }) => (window.done = detail.solved + detail.unsolvable),
    );
  }, batchOf(MILLION).name);
  await page.focus(field);
  await sleep(300);
  await page.evaluate(() => {
    let last = performance.now();
    window.stall = 0;
    setInterval(() => {
      window.stall = Math.max(window.stall, performance.now() - last);
      last = performance.now();
    }, 1);
  });
  await page.keyboard.press('v', { commands: ['paste'] });
  await page.waitForFunction(() => window.done, { polling: 100 });
  await sleep(300);
  demand(await page.evaluate(() => window.done), expected, 'The paste');
  return page.evaluate(() => window.stall);
}

async function heapOf(page) {
  let bytes = 0;
  for (const session of [
    await page.createCDPSession(),
    ...page.workers().map(({ client }) => client),
  ]) {
    await session.send('HeapProfiler.collectGarbage');
    await sleep(200);
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    bytes += usedSize + backingStorageSize;
  }
  return bytes;
}

async function bytesKeptALine(page) {
  const lines = 10 * MILLION;
  const before = await heapOf(page);
  const ended = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener('puzzle-batch-end', ({ detail }) => resolve(detail)),
      ),
  );
  await (await page.$('diamond-puzzle >>> [type=file]')).uploadFile(batchOf(lines).path);
  const { solved, unsolvable } = await ended;
  demand(solved + unsolvable, lines, 'The batch view');
  return ((await heapOf(page)) - before) / lines;
}

export const paste = () =>
  withPages(async (inPage) => {
    const ours = () =>
      inPage('/batch', (page) => longestStall(page, 'diamond-puzzle >>> [part=input]', MILLION));
    const bare = () => inPage('/bare', (page) => longestStall(page, 'textarea', 8 * MILLION + 8));
    reportAgainstPeers(
      'Longest stall on a 1M-line paste',
      await medians(7, { ours, 'bare clipboard read': bare }),
    );
    report(
      'Kept by the batch view, 10M lines',
      `${(await inPage('/batch', bytesKeptALine)).toFixed(1)} bytes a line`,
    );
  });
