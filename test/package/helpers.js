import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium } from '../support/browsers.js';

export const ROOT = join(import.meta.dirname, '../..');
export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const bin = (name) => join(ROOT, 'node_modules/.bin', name);

/** The environment of a user's shell, without what the test runner adds. */
const env = { ...process.env, NODE_ENV: undefined };

export function run(command, args, cwd = ROOT, input = '') {
  try {
    return execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A folder outside the checkout that lasts for one test file. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'diamond-puzzle-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns a function that opens an address in Chromium and collects the page's errors. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  return async (url) => {
    const page = Object.assign(await browser.newPage(), { errors: [] });
    onTestFinished(() => page.close());
    page.on('pageerror', (error) => page.errors.push(error.message));
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(url);
    return page;
  };
}

export function waitForText(page, text, selector = 'diamond-puzzle') {
  const shows = (selector, text) =>
    document.querySelector(selector)?.shadowRoot?.textContent.replace(/\s+/g, ' ').includes(text);
  return page.waitForFunction(shows, { polling: 20 }, selector, text);
}

export const solveIn = (page) =>
  page.$eval('diamond-puzzle', async (widget) => [(await widget.solve()).distance, widget.thread]);
