import { describe, expect, it } from 'vitest';
import { read, useBrowser, useSite, waitForFigures, waitForText } from './helpers.js';
import { faultsOfSlide } from './legibility.js';

const open = useBrowser();
const site = useSite();

const SOURCE = read('docs/slides/index.html');
const PUZZLE = '.present diamond-puzzle';
const LEAST_PIXELS = 14;

async function openSlide(name = '', screen = {}) {
  const page = await open('about:blank');
  await page.setViewport({ width: 1280, height: 720, ...screen });
  // So that nothing is measured on its way somewhere.
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(`${site.url}/docs/slides/index.html#/${name}`);
  await waitForSlide(page);
  return page;
}

async function waitForSlide(page) {
  await page.waitForSelector('.ready section.present');
  await waitForFigures(page, 'section.present');
}

async function faultsOf(page) {
  await waitForSlide(page);
  return page.evaluate(faultsOfSlide, LEAST_PIXELS);
}

const expectLegible = async (page, state) => expect.soft(await faultsOf(page), state).toEqual([]);
const slideOf = (page) => page.$eval('section.present', ({ id }) => id);
const stepOf = (page) => page.$eval(PUZZLE, ({ searchStep }) => searchStep);
const press = (page, label) => page.click(`${PUZZLE} >>> button::-p-text(${label})`);
const slideTile = (page, tile) => page.click(`.present >>> [aria-label^="Tile ${tile}"]`);

describe('at 1280 by 720, nothing is cut, covered or under 14 px', () => {
  it('on any slide or fragment', async () => {
    const page = await openSlide();
    const screens = SOURCE.match(/<section|class="fragment"/g).length;
    for (let screen = 0; screen < screens; screen++) {
      if (screen > 0) await page.keyboard.press('PageDown');
      await expectLegible(page, `screen ${screen}, ${await slideOf(page)}`);
    }
    expect([await slideOf(page), page.errors]).toEqual(['eight-comparison', []]);
    expect(await page.$('.fragment:not(.visible)')).toBe(null);
  });

  const searches = [...SOURCE.matchAll(/data-figure="([^"]+)" data-step/g)].map(([, name]) => name);
  it.each(searches)('while the search of “%s” is stepped and scrubbed', async (name) => {
    const page = await openSlide(name);
    const end = await page.$eval(`${PUZZLE} >>> [type=range]`, ({ max }) => Number(max));
    const early = Array.from({ length: 13 }, (_, step) => step);
    const later = [0.2, 0.4, 0.6, 0.8, 0.99, 1].map((share) => Math.floor(share * end));
    for (const step of new Set([...early, ...later])) {
      await page.$eval(PUZZLE, (widget, step) => (widget.searchStep = step), step);
      await expectLegible(page, `step ${step}`);
    }
  });

  it('while steps are predicted, rightly or wrongly', async () => {
    const page = await openSlide('predict');
    for (const first of [4, 33]) {
      await page.$eval(PUZZLE, (widget, step) => (widget.searchStep = step), first);
      for (let step = first; step < first + 5; step++) {
        await expectLegible(page, `question ${step}`);
        await (await page.$$(`${PUZZLE} >>> [type=checkbox]`)).at(-1).click();
        await press(page, 'Check my answer');
        await expectLegible(page, `marks ${step}`);
        await press(page, 'Next question');
      }
      expect(await stepOf(page)).toBe(first + 5);
    }
  });

  it.each([
    ['play', '33345612', 'Solved'],
    ['neighbours', '2165'],
    ['parity', '6523'],
    ['one-more-side', '6523'],
    ['estimates', '6123165432'],
    ['eight-puzzle', '4321'],
  ])('while “%s” is played', async (name, tiles, ending) => {
    const page = await openSlide(name);
    for (const tile of tiles) {
      await slideTile(page, tile);
      await expectLegible(page, `after tile ${tile}`);
    }
    if (ending) await waitForText(page, ending, PUZZLE);
  });

  it('while two tiles are swapped', async () => {
    const page = await openSlide('parity');
    await press(page, 'Swap two tiles');
    for (const tile of '12') {
      await expectLegible(page, `before tile ${tile}`);
      await slideTile(page, tile);
    }
    await waitForText(page, '1420653 can reach the goal', PUZZLE);
    await expectLegible(page);
  });

  it('while a batch is typed', async () => {
    const page = await openSlide('batch');
    await page.type(`${PUZZLE} >>> [part=input]`, '2610345\n123\n');
    await waitForText(page, '3 digits', PUZZLE);
    await expectLegible(page);
  });

  it.each(['rings', 'both-ends', 'flood-and-track'])(
    'while a dot of “%s” is inspected',
    async (name) => {
      const page = await openSlide(name);
      await page.click(`${PUZZLE} >>> [part=map]`);
      await page.waitForSelector(`${PUZZLE} >>> .inspector`);
      await expectLegible(page);
    },
  );

  it.each([
    ['.reveal { --diamond-font-size: 12px !important }', / px$/],
    ['figure { height: 150px }', /is cut|scrolls/],
    ['figure { translate: 0 80px }', /under an arrow/],
    ['h2 { translate: 0 630px }', /lies on/],
  ])('by a check that would notice %s', async (content, fault) => {
    const page = await openSlide('tree');
    await page.addStyleTag({ content });
    expect(await faultsOf(page)).toContainEqual(expect.stringMatching(fault));
  });
});

describe('a presenter', () => {
  it('gets a fragment’s step by the remote, a reload or a jump', async () => {
    const page = await openSlide('tree');
    const expectStep = (step) => waitForText(page, `Step ${step} of`, PUZZLE);
    await page.click(`${PUZZLE} >>> [aria-label="Jump to the end"]`);
    await page.keyboard.press('PageDown');
    await expectStep(2);
    await page.keyboard.press('PageDown');
    await page.waitForFunction(() => location.hash === '#/tree/1');
    await page.reload();
    await expectStep(4);
    await page.keyboard.press('PageUp');
    await expectStep(2);
    await page.evaluate(() => (location.hash = '#/a-star/2'));
    await expectStep(23);
    await page.evaluate(() => (location.hash = '#/queue/0'));
    await expectStep(2);
    await page.keyboard.press('PageUp');
    await expectStep(1);
    await page.keyboard.press('PageUp');
    await expectStep(10);
  });

  it('finds what a numbered address showed in the first release', async () => {
    const page = await openSlide('2/0/2');
    expect([await slideOf(page), await stepOf(page)]).toEqual(['tree', 4]);
    const names = 'play tree predict rings both-ends parity one-more-side eight-puzzle'.split(' ');
    // The later numbers are the second release's, which counted the slides as they stand.
    for (const [number, name] of [
      ...names.map((name, at) => [at + 1, name]),
      [12, 'depth-first'],
    ]) {
      await page.evaluate((number) => (location.hash = `#/${number}`), number);
      await expect.poll(() => slideOf(page)).toBe(name);
    }
  });

  it('scrubs by touch, and turns the slide by a swipe elsewhere', async () => {
    const page = await openSlide('rings', { hasTouch: true });
    async function swipe(x, y, by) {
      await page.touchscreen.touchStart(x, y);
      for (const share of [0.2, 0.5, 1]) await page.touchscreen.touchMove(x + share * by, y);
      await page.touchscreen.touchEnd();
    }
    const { x, y, height } = await (await page.$(`${PUZZLE} >>> [type=range]`)).boundingBox();
    await swipe(x + 10, y + height / 2, 200);
    expect(await slideOf(page)).toBe('rings');
    expect(await stepOf(page)).toBeGreaterThan(500);
    await swipe(500, 40, 200);
    expect(await slideOf(page)).toBe('predict');
  });

  it.each([
    ['play', '[aria-label^="Tile 3"]', 'notation'],
    ['neighbours', '[aria-label^="Tile 2"]', 'tree'],
    ['both-ends', '[part=map]', 'parity'],
  ])('turns “%s” with an arrow after a click on %s', async (name, target, next) => {
    const page = await openSlide(name);
    await page.click(`.present >>> ${target}`);
    await page.keyboard.press('ArrowRight');
    expect(await slideOf(page)).toBe(next);
  });

  it('has the arrows back after using the scrubber', async () => {
    const page = await openSlide('tree');
    await page.click(`${PUZZLE} >>> [type=range]`);
    expect(await stepOf(page)).toBeGreaterThan(500);
    await page.keyboard.press('ArrowLeft');
    expect(await slideOf(page)).toBe('neighbours');
  });

  it('types in the widget without turning the slide, until Page Down', async () => {
    const page = await openSlide('batch');
    await page.type(`${PUZZLE} >>> [part=input]`, '2 6 1 x 3 4 5 # no slides\n');
    await waitForText(page, '2610345 6', PUZZLE);
    expect(await slideOf(page)).toBe('batch');
    await page.keyboard.press('PageDown');
    expect(await slideOf(page)).toBe('both-ends');
  });

  it('leaves no search playing behind', async () => {
    const page = await openSlide('queue');
    await press(page, 'Play');
    await page.keyboard.press('PageUp');
    expect(await page.$eval('#queue diamond-puzzle', ({ playing }) => playing)).toBe(false);
  });
});

it('prints every slide with its figure, at the step that its last words are about', async () => {
  const page = await openSlide();
  await waitForFigures(page, '.slides');
  await page.emulateMediaType('print');
  const boxes = await page.$$eval('figure', (figures) =>
    figures.map((figure) => figure.getBoundingClientRect().toJSON()),
  );
  const misplaced = boxes.filter(
    ({ top, height }, index) => height < 100 || top < (boxes[index - 1]?.bottom ?? 0),
  );
  expect(misplaced).toEqual([]);
  expect(await page.$eval('#tree diamond-puzzle', ({ searchStep }) => searchStep)).toBe(10);
});
