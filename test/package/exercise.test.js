import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../support/browsers.js';
import { DIAMOND, distancesFrom, optimalPaths } from '../support/oracle.js';
import { ROOT } from './helpers.js';

let server, url, browser;

beforeAll(async () => {
  server = spawn(process.execPath, ['docs/exercise/server.js'], { cwd: ROOT });
  url = String(await once(server.stdout, 'data')).trim();
  // Or going back would show the same live page, and restore nothing.
  browser = await launchChromium(['--disable-back-forward-cache']);
});

afterAll(async () => {
  server.kill();
  await browser.close();
});

it('marks the documented exercise, and keeps its moves when the student goes back', async () => {
  const [path] = optimalPaths(DIAMOND, distancesFrom(DIAMOND, '0123456'), '2610345');
  const page = await browser.newPage();
  async function handIn(tiles) {
    await (await page.waitForSelector('>>> [part=board]', { visible: true })).focus();
    await page.keyboard.type(tiles);
    await Promise.all([page.waitForNavigation(), page.click('form > p > button')]);
    return page.evaluate(() => document.body.textContent);
  }
  await page.goto(url);
  expect(await handIn(path.slice(0, 3))).toBe('Not solved.');
  await page.goBack();
  await page.waitForFunction(() => document.querySelector('diamond-puzzle').moves);
  expect(await handIn(path.slice(3))).toBe(
    `Solved in ${path.length}. The fewest is ${path.length}.`,
  );
});

it('does not take a forged answer', async () => {
  const response = await fetch(url, { method: 'POST', body: 'moves=9' });
  expect(await response.text()).toBe('Move 1 is illegal.');
});
