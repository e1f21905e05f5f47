import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../support/server.js';
import { read, ROOT, solveIn, useBrowser, useFolder, waitForText } from './helpers.js';

const open = useBrowser();
const folder = useFolder();
const EMBED = read('dist/embed.html');

/** Opens a page that frames the embed page from another origin. */
async function openHost(htmlFor) {
  const files = await serve({ '/embed.html': EMBED });
  const host = await serve({ '/': htmlFor(files.url) });
  onTestFinished(() => Promise.all([files.close(), host.close()]));
  const page = await open(host.url);
  return { page, frame: page.frames()[1], requests: files.requests };
}

describe('the embed page', () => {
  it('works alone from a file, and follows its link', async () => {
    const file = join(folder, 'alone.html');
    copyFileSync(join(ROOT, 'dist/embed.html'), file);
    const page = await open(`${pathToFileURL(file)}#board=2x3&position=412503`);
    expect(await solveIn(page)).toEqual([5, 'worker']);
    expect(await page.$eval('#answer', (row) => row.checkVisibility())).toBe(false);
    await page.evaluate(() => (location.hash = 'position=2410653&view=proof&lang=zh'));
    await waitForText(page, '证明');
    expect([await solveIn(page), page.errors]).toEqual([[-1, 'worker'], []]);
  });

  it.each([
    [320, 480, ''],
    [680, 300, 'locked'],
    [1200, 850, 'view=search'],
    [200, 200, 'panels=board'],
  ])('fills a sandboxed frame of %d by %d, and asks for nothing', async (width, height, link) => {
    const { frame, requests } = await openHost(
      (url) =>
        `<iframe sandbox="allow-scripts" src="${url}/embed.html#${link}" width=${width} height=${height}></iframe>`,
    );
    expect(await solveIn(frame)).toEqual([10, 'worker']);
    const sizes = await frame.evaluate(() => {
      const box = document.querySelector('diamond-puzzle').shadowRoot.querySelector('[part=frame]');
      const { scrollWidth, scrollHeight } = document.documentElement;
      const { right, bottom } = box.getBoundingClientRect();
      const end = Math.max(
        bottom,
        document.getElementById('answer').getBoundingClientRect().bottom,
      );
      return [scrollWidth, scrollHeight, Math.round(right), Math.round(end)];
    });
    expect([sizes, requests]).toEqual([[width, height, width, height], ['/embed.html']]);
  });

  it.each(['', 'sandbox="allow-scripts"'])(
    'gives the course recipe’s moves to paste into a quiz %s',
    async (sandbox) => {
      const doc = read('docs/hosting.md');
      const [, recipe] = /```html\n([^`]*)```/.exec(doc);
      const [, solution] = /shortest solution, `([\d ]+)`/.exec(doc);
      const { page, frame } = await openHost(
        (url) =>
          `<input />${recipe.replace('https://example.org', url).replace('<iframe', `<iframe ${sandbox}`)}`,
      );
      const steps = await page.evaluate(() => history.length);
      for (const tile of solution.split(' ')) {
        await frame.locator(`diamond-puzzle >>> [data-tile="${tile}"]`).click();
      }
      await waitForText(frame, 'the fewest possible');
      await frame.click('#answer button');
      await expect
        .poll(() => frame.$eval('#answer button', ({ innerText }) => innerText))
        .toBe('Copied');
      await page.click('input');
      await page.keyboard.press('v', { commands: ['Paste'] });
      expect(await page.$eval('input', ({ value }) => value)).toBe(solution);
      expect(await page.evaluate(() => history.length)).toBe(steps);
    },
  );
});
