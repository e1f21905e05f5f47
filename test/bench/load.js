// How soon a page has its first answer, against a release that is built for the purpose.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { demand, FOLDER, medians, ms, report, ROOT } from './tools.js';

const FIRST_RELEASE = '2b3edd6';

/** Lighthouse's slow 4G and mid-range processor. Latency is in ms, and throughput in bytes a second. */
const PHONE = { network: { latency: 150, download: 200_000, upload: 94_000 }, slowdown: 4 };

function buildRelease(commit) {
  const folder = join(FOLDER, commit);
  mkdirSync(folder);
  const input = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync('npm', ['ci'], { cwd: folder, stdio: 'ignore' });
  return readFileSync(join(folder, 'dist/diamond-puzzle.min.js'));
}

const pageWith = (src, type = '') => `<!doctype html><link rel="icon" href="data:,">
  <diamond-puzzle></diamond-puzzle>
  <script type="${type}" src="${src}"></script>
  <script type="${type}">
    const widget = document.querySelector('diamond-puzzle');
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.times = Promise.all([
      widget.solve().then(({ distance }) => [distance, performance.now()]),
      widget.updateComplete.then(frame).then(() => performance.now()),
    ]);
  </script>`;

async function visit(browser, url, profile) {
  const page = await browser.newPage();
  if (profile) {
    await page.emulateNetworkConditions(profile.network);
    await page.emulateCPUThrottling(profile.slowdown);
  }
  // Lets the new tab's own start-up finish.
  await sleep(500);
  await page.goto(url);
  const [[distance, answer], drawing] = await page.evaluate(() => window.times);
  await page.close();
  demand(distance, 10, url);
  return { answer, drawing };
}

export async function load() {
  const pages = {
    '/release.js': buildRelease(FIRST_RELEASE),
    '/release': pageWith('/release.js'),
    '/script': pageWith('/diamond-puzzle.min.js'),
    '/lazy': pageWith('/lazy/diamond-puzzle.js', 'module'),
  };
  const browser = await launchChromium();
  for (const [where, rounds, profile] of [
    ['loopback', 31],
    ['a slow phone', 7, PHONE],
  ]) {
    const server = await serve(pages, join(ROOT, 'dist'), { isCompressed: !!profile });
    const trials = {};
    for (const name of ['release', 'script', 'lazy']) {
      let last;
      trials[`${name} answer`] = async () =>
        (last = await visit(browser, `${server.url}/${name}`, profile)).answer;
      trials[`${name} drawing`] = () => last.drawing;
    }
    const times = await medians(rounds, trials);
    await server.close();
    for (const event of ['answer', 'drawing']) {
      const peer = times[`release ${event}`];
      for (const name of ['script', 'lazy']) {
        const ours = times[`${name} ${event}`];
        report(
          `First ${event}, ${name}, ${where}`,
          ms(ours),
          `${FIRST_RELEASE}: ${ms(peer)}`,
          ours / peer,
        );
      }
    }
  }
  await browser.close();
}
