import { describe, expect, it } from 'vitest';
import { useBrowser, useSite, violationsIn, waitForText } from './helpers.js';

const open = useBrowser();
const site = useSite();

const SETTINGS = ['board', 'goal', 'position', 'moves', 'current', 'view', 'lang'];
const SEARCH = ['Algorithm', 'Heuristic', 'Weight', 'From', 'Step', 'Predict'];
const stateOf = (page) =>
  page.$eval(
    'diamond-puzzle',
    (widget, names) => Object.fromEntries(names.map((name) => [name, widget[name]])),
    [...SETTINGS, ...SEARCH.map((name) => `search${name}`)],
  );
const expectState = (page, state) => expect.poll(() => stateOf(page)).toMatchObject(state);
const fieldsOf = (page) =>
  page.$$eval('#board, #sides, #goal', (fields) => fields.map(({ value }) => value));
const openFront = (hash = '') => open(`${site.url}/index.html${hash}`);

async function retype(page, field, text) {
  await page.click(field, { count: 3 });
  await page.keyboard.type(text);
}

describe('the front page', () => {
  // Links that users have saved. Add to these, and never change one.
  it.each([
    [
      '#board=diamond&goal=0123456&position=2410653&view=proof',
      '2410653 can never reach',
      { current: '2410653', view: 'proof' },
    ],
    [
      '#board=0-1+0-2+1-2+2-3&goal=0123&position=2130&view=search&from=start&step=1',
      '2130',
      { board: '0-1 0-2 1-2 2-3', view: 'search', searchFrom: 'start', searchStep: 1 },
    ],
    [
      '#board=2x3&goal=123450&position=412503&view=search&from=both&step=1&predict=&lang=zh',
      '扩展',
      { position: '412503', searchFrom: 'both', searchStep: 1, searchPredict: true, lang: 'zh' },
    ],
    [
      '#board=tricky-six&goal=1234560&position=0123456&view=play',
      'position 0123456',
      { board: 'tricky-six', goal: '1234560', current: '0123456', moves: '' },
    ],
    [
      '#board=3x3&goal=123456780&position=413205786&moves=2+4&view=search&algorithm=astar&heuristic=misplaced&weight=1.5&step=2',
      '413205786',
      { moves: '2 4', searchHeuristic: 'misplaced', searchWeight: 1.5, searchStep: 2 },
    ],
  ])('opens %s', async (hash, text, state) => {
    const page = await openFront(hash);
    await waitForText(page, text);
    await expectState(page, state);
    expect([page.errors, new URL(page.url()).hash]).toEqual([[], hash]);
  });

  it('takes digits on arrival, and keeps the game through a reload', async () => {
    const page = await openFront();
    await waitForText(page, 'position 1324506');
    await page.keyboard.type('612');
    await page.reload();
    await expectState(page, { position: '1324506', moves: '6 1 2', current: '2304561' });
  });

  it('catches up with a long burst of moves', async () => {
    const page = await openFront();
    await waitForText(page, 'position 1324506');
    await page.keyboard.type(`${'6'.repeat(40)}5`);
    await page.waitForFunction(() => /moves=(6\+){40}5&/.test(location.hash));
    expect(page.errors).toEqual([]);
  });

  it('keeps the screen in its link and its embed code, and copies them', async () => {
    const page = await openFront();
    await page
      .browserContext()
      .overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
    await page.select('#board', '2x3');
    await page.type('#sides', ' 0-4');
    await page.select('#lang', 'zh');
    await page.$eval('diamond-puzzle', (widget) => {
      [1, 2, 3, 4, 5].some((tile) => widget.move(tile));
      Object.assign(widget, {
        view: 'search',
        searchAlgorithm: 'astar',
        searchWeight: 2,
        searchStep: 1,
      });
    });
    await waitForText(page, 'f = ');
    const state = await stateOf(page);
    expect(state.board).toContain('0-4');
    const copied = [];
    for (const button of ['#copy-link', '#copy-embed']) {
      await page.locator(button).click();
      await expect.poll(() => page.$eval(button, ({ innerText }) => innerText)).toBe('已复制');
      copied.push(await page.evaluate(() => navigator.clipboard.readText()));
    }
    expect(copied[0]).toBe(page.url());
    const reopened = await open(copied[0]);
    await expectState(reopened, state);
    await reopened.$eval('main', (main, html) => (main.innerHTML = html), copied[1]);
    await expectState(reopened, state);
  });

  it('goes back through boards and views, but not through moves or keystrokes', async () => {
    const page = await openFront();
    await page.locator('diamond-puzzle >>> [aria-label^="Tile 6"]').click();
    await page.locator('diamond-puzzle >>> #tab-proof').click();
    await page.select('#board', '2x3');
    await page.type('#sides', ' 0-4 1-5 0-5');
    await page.goBack();
    await expectState(page, { board: '2x3', view: 'proof' });
    await page.goBack();
    await expectState(page, { board: 'diamond', view: 'proof', moves: '6' });
    await page.goBack();
    await expectState(page, { view: 'play', moves: '6' });
    expect((await fieldsOf(page))[0]).toBe('diamond');
    await page.goForward();
    await expectState(page, { view: 'proof', moves: '6' });
  });

  it('keeps a typed goal while it fits', async () => {
    const page = await openFront();
    await retype(page, '#goal', '1234560');
    await page.type('#sides', ' ');
    await expectState(page, { board: 'diamond', goal: '1234560' });
    await page.type('#sides', '0-7');
    await expectState(page, { goal: '01234567' });
    await page.keyboard.press('Backspace');
    await page.keyboard.type('1');
    await expectState(page, { goal: '1234560' });
    await page.select('#board', 'tricky-six');
    await expectState(page, { board: 'tricky-six', goal: '1234560' });
  });

  it.each([
    ['#board=3x3&position=13820', 'has 5 digits', ['3x3', '123456780'], '3x3'],
    ['#board=2x3&goal=12', 'The goal does not fit', ['2x3', '12'], '2x3'],
    ['#board=2x3&moves=9', '9', ['2x3', '123450'], '2x3'],
    ['#board=cube', '“cube” is not a board', ['', ''], 'diamond'],
  ])('explains %s, and starts afresh', async (hash, text, [board, goal], afresh) => {
    const page = await openFront(hash);
    await waitForText(page, text);
    expect(await fieldsOf(page)).toEqual([board, expect.any(String), goal]);
    await page.click('#afresh');
    await page.reload();
    await waitForText(page, 'To go');
    await expectState(page, { board: afresh });
  });

  it('explains a half-typed list in the page’s language, and leaves the game alone', async () => {
    const page = await openFront('#board=3x3');
    const complaint = () => page.$eval('#complaint', (line) => line.textContent);
    await page.type('#sides', '1-');
    expect(await complaint()).toContain('is not a side');
    await page.select('#lang', 'zh');
    await expect.poll(complaint).toContain('不是边');
    expect((await stateOf(page)).current).toHaveLength(9);
  });

  it('has working examples, each with its code, and passes axe', async () => {
    const page = await openFront();
    await waitForText(page, '234150768 19', '[input]');
    await page.locator('form diamond-puzzle >>> .tile[aria-disabled=false]').click();
    await page.click('form > button');
    expect(await page.$eval('output', ({ value }) => value)).toMatch(/moves=\d$/);
    const messages = await page.$$('.example >>> [role=alert] [part=message]');
    expect([messages.length, (await page.$$('.example pre')).length]).toEqual([0, 9]);
    expect(await violationsIn(page)).toEqual([]);
  });

  it('does not scroll sideways on a phone', async () => {
    const page = await openFront();
    await page.setViewport({ width: 320, height: 600 });
    await waitForText(page, '234150768 19', '[input]');
    expect(await page.$eval('html', ({ scrollWidth }) => scrollWidth)).toBe(320);
  });
});
