import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serve } from '../support/server.js';
import { read, run, useBrowser, useFolder, waitForText } from './helpers.js';

const open = useBrowser();
const folder = useFolder();
let site;

beforeAll(async () => {
  run('npm', ['run', 'build:site', '--', '--outDir', `${folder}/any/where`]);
  const server = await serve({}, folder);
  site = { ...server, url: `${server.url}/any/where` };
});
afterAll(() => site.close());

const stateOf = (page) =>
  page.$eval('diamond-puzzle', ({ board, goal, current, view, searchFrom, searchStep }) =>
    [board, goal, current, view, searchFrom, searchStep].join(),
  );
const waitForHash = (page, text) =>
  page.waitForFunction((text) => location.hash.includes(text), {}, text);

describe('the front page', () => {
  // Links that users have saved. Add to these, and never change one.
  it.each([
    ['#board=diamond&goal=0123456&position=2410653&view=proof', '2410653 can never reach'],
    [
      '#board=0-1+0-2+1-2+2-3&goal=0123&position=2130&view=search&from=start&step=1',
      'Expanded 2130',
    ],
    [
      '#board=2x3&goal=123450&position=412503&view=search&from=both&step=1&predict=&lang=zh',
      '接下来扩展 123450',
    ],
  ])('opens %s', async (hash, text) => {
    const page = await open(`${site.url}/index.html${hash}`);
    await waitForText(page, text);
    expect(page.errors).toEqual([]);
  });

  it('keeps the screen in its address and its embed code', async () => {
    const page = await open(`${site.url}/index.html`);
    await page.select('#board', '2x3');
    await page.type('#sides', ' 0-4');
    await page.locator('diamond-puzzle >>> #tab-search').click();
    await page.locator('diamond-puzzle >>> [aria-label="Forward one layer"]').click();
    await waitForHash(page, 'step=1');
    const state = await stateOf(page);
    expect(state).toContain('0-4');
    const embed = await page.$eval('#embed', (code) => code.textContent);
    const reopened = await open(page.url());
    expect(await stateOf(reopened)).toBe(state);
    await reopened.$eval('main', (main, html) => (main.innerHTML = html), embed);
    expect(await stateOf(reopened)).toBe(state);
  });

  it('explains a bad link or list, and recovers', async () => {
    const page = await open(`${site.url}/index.html#board=cube`);
    await waitForText(page, '“cube” is not a board');
    await page.select('#board', '3x3');
    await page.type('#sides', ' 1-');
    expect(await page.$eval('#complaint', (line) => line.textContent)).toContain(
      '“1-” is not a side',
    );
    await waitForText(page, 'To go');
  });

  it('has working examples, and passes axe', async () => {
    const page = await open(`${site.url}/index.html`);
    await waitForText(page, '234150768 19', '[input]');
    await page.evaluate(read('node_modules/axe-core/axe.min.js'));
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.$$eval('.example pre', (listings) => listings.length)).toBe(4);
  });
});

describe('the reveal.js deck', () => {
  const SHOWING = '.present diamond-puzzle';

  it('leaves typed keys in the widget, and turns the slide on Page Down', async () => {
    const page = await open(`${site.url}/docs/slides/index.html#/4`);
    await page.locator(`${SHOWING} >>> #tab-batch`).click();
    await page.locator(`${SHOWING} >>> [part=input]`).click();
    await page.keyboard.type('1 3 2 4 5 x 6 # no slides');
    await waitForText(page, '1324506 10', SHOWING);
    expect(page.url()).toMatch(/#\/4$/);
    await page.keyboard.press('PageDown');
    await waitForText(page, 'Step 45 of 45', SHOWING);
  });

  it('steps the search with its fragments', async () => {
    const page = await open(`${site.url}/docs/slides/index.html#/2`);
    await waitForText(page, 'Step 0 of', SHOWING);
    await page.keyboard.press('PageDown');
    await waitForText(page, 'Step 1 of', SHOWING);
    expect(page.errors).toEqual([]);
  });
});
