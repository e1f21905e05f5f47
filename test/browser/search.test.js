import { expect } from 'chai';
import { DIAMOND, distancesFrom, movesFrom } from '../support/oracle.js';
import { eventually, mount } from './setup/helpers.js';

const QUEUE = '[part=queue] [role=img]';
const LIT = '.code [aria-current=step]';
const ALGORITHMS = ['bfs', 'dfs', 'iddfs', 'greedy', 'astar', 'idastar'];

const search = (attributes = '', style = 'width: 680px') =>
  mount(`view="search" style="${style}" ${attributes}`);
const boxOf = (element) => element.getBoundingClientRect();

function expectInside(inner, outer) {
  const [box, around] = [inner, outer].map(boxOf);
  const margins = [
    box.top - around.top,
    around.bottom - box.bottom,
    box.left - around.left,
    around.right - box.right,
  ];
  expect(Math.min(...margins), inner.outerHTML.slice(0, 80)).to.be.above(-1);
}

describe('the search view', () => {
  it('opens on an exact step', async () => {
    const { names, shows, text } = await search('search-step="2"');
    await shows('Step 2 of 2,520');
    expect(names(QUEUE)).to.eql([...distancesFrom(DIAMOND, '0123456').keys()].slice(2, 6));
    expect(names('.tree .node')).to.have.members([
      '0123456: expanded',
      '2103456: just expanded',
      '0123456: repeat',
      ...names(QUEUE).map((position) => `${position}: waiting`),
    ]);
    expect(text(LIT)).to.include('if new');
  });

  it('steps by position and by layer, and reflects the step', async () => {
    const { widget, names, click, shows, events } = await search();
    widget.step();
    await eventually(() => expect(names(QUEUE)).to.eql(['2103456', '4123056', '6123450']));
    await click('Forward one layer', 'Forward one layer');
    expect(widget.getAttribute('search-step')).to.equal('10');
    await click('Step back', 'Back one layer', 'Jump to the end');
    await shows('all 2,520 positions have a distance, at most 20');
    expect(events['puzzle-step'].map(({ step }) => step)).to.eql([1, 4, 10, 9, 4, 2520]);
    widget.reset();
    await shows('Step 0 of');
  });

  it('plays to the end, and holds a step beyond it there', async () => {
    const { widget, shows } = await search('board="2x2" speed="200"');
    widget.play();
    await shows('Step 12 of 12');
    widget.searchStep = 99;
    await eventually(() => expect(widget.searchStep).to.equal(12));
  });

  it('starts over on a loop', async () => {
    const { events } = await search('board="2x2" speed="200" panels="map" loop autoplay');
    await eventually(() => expect(events['puzzle-step']).to.deep.include({ step: 0 }));
  });

  it('moves the scrubber when the step and its range change together', async () => {
    const { widget, find, shows } = await search('search-from="both" search-step="45"');
    await shows('Step 45 of 45');
    Object.assign(widget, { searchFrom: 'goal', searchStep: 2000 });
    await shows('Step 2,000 of 2,520');
    expect((await find('[type=range]')).value).to.equal('2000');
  });

  it('begins another algorithm afresh, and shows its frontier with g, f, h and the truth', async () => {
    const { widget, choose, shows, text, click } = await search('search-step="7"');
    await choose('Algorithm', 'A*');
    await shows('Step 0 of 23');
    expect(widget.getAttribute('search-algorithm')).to.equal('astar');
    expect(text('[part=queue] .figures').trim()).to.equal('g 0 f 6 h 6 h* 10');
    await click('Jump to the end');
    await shows('a shortest path of 10 moves');
    expect(text(LIT)).to.include('stop if it is the goal');
  });

  it('says when deepening starts over, and when it gives up', async () => {
    const { widget, shows, text, click } = await search('search-algorithm="iddfs" search-step="1"');
    await shows('starts over with a bound of 2');
    expect(text(LIT)).to.include('restart');
    widget.position = '2410653';
    await shows('of 500,000');
    await click('Jump to the end');
    await shows('gives up at its limit, after 500,000 steps');
  });

  it('makes the meeting the event, in picture, words and code', async () => {
    const { shows, all, names, text } = await search('search-from="both" search-step="45"');
    await shows('The two searches meet at 2134560');
    await shows('shortest path of 10 moves');
    expect(all('[part=queue]')).to.have.length(2);
    expect(names('.node.meets')).to.eql(Array(2).fill('2134560: joins start and goal'));
    expect(text('.map')).to.include('Meeting');
    expect(text(LIT)).to.include('meet');
  });

  it('withholds distances, paths and solvability under no-hints', async () => {
    const { widget, shows, text, all, click } = await search(
      'no-hints search-algorithm="astar" search-step="23"',
    );
    await shows('The search is over');
    expect(text()).not.to.match(/h\*|10 moves|Goal/);
    expect(all('.found, .shortest')).to.eql([]);
    widget.position = '2410653';
    await click('Compare');
    await shows('500,000');
    expect(text()).not.to.match(/no path|Optimal/);
  });
});

describe('the map', () => {
  it('takes over from the tree once that has outgrown the room', async () => {
    const { widget, find, shows } = await search('search-step="4"');
    await shows('Step 4 of');
    const small = boxOf(await find('[part=map]')).width;
    widget.searchStep = 200;
    await shows('not reached', '.legend');
    expect(boxOf(await find('[part=map]')).width).to.be.above(2 * small);
    const dots = async (kind) => (await find(`.map .${kind}`)).getAttribute('d').match(/M/g).length;
    expect([await dots('unreached'), await dots('expanded')]).to.eql([2520, 200]);
  });

  it('opens any position to play', async () => {
    const { widget, press, shows, click } = await search();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight'])
      await press('[part=map]', key);
    await shows('2 moves from the goal');
    await click('Play it');
    expect([widget.view, (await widget.solve()).distance]).to.eql(['play', 2]);
  });

  it('closes its inspector on Escape, and on a new search', async () => {
    const { widget, press, find, all, shows } = await search();
    for (const close of [() => press('[part=map]', 'Escape'), () => (widget.searchFrom = 'both')]) {
      await press('[part=map]', 'ArrowUp');
      await find('.inspector');
      await close();
      await shows('Step 0 of');
      await eventually(() => expect(all('.inspector')).to.eql([]));
    }
  });

  it('is a chart on a large board', async () => {
    const { find, shows } = await search('board="2x4" search-step="500"');
    await find('[part=map]', 'All 20,160 positions');
    await shows('Moves to the goal');
  });
});

describe('a prediction', () => {
  it('is marked once, and the marks outlast a double click', async () => {
    const { widget, all, click, find, shows, events } = await search(
      'search-step="1" search-predict',
    );
    await shows('2103456 is expanded next');
    for (const box of all('.neighbour input').slice(1)) box.click();
    const check = await find('button', 'Check');
    const { x, y } = boxOf(check);
    check.click();
    await shows('Step 2 of');
    widget.shadowRoot.elementFromPoint(x + 9, y + 9).click();
    await widget.updateComplete;
    await shows('Correct!');
    await click('Next question');
    all('.neighbour input')[0].click();
    await click('Check');
    await shows('Not quite');
    expect(events['puzzle-predict']).to.eql([
      { step: 2, right: true },
      { step: 3, right: false },
    ]);
  });

  it('can be answered from the screen once paths meet', async () => {
    const { widget, all, click, shows, names, events } = await search('search-predict');
    for (let step = 28; step < 36; step++) {
      widget.searchStep = step;
      await shows(`Step ${step} of`);
      await eventually(() => expect(all('.neighbour input')).not.to.eql([]));
      const [position] = names('.quiz .current [role=img]');
      const seen = names('.known [role=img]');
      movesFrom(DIAMOND, position).forEach(([, next], index) => {
        if (!seen.includes(next)) all('.neighbour input')[index].click();
      });
      for (const board of all('.known [role=img]')) expectInside(board, all('.scene')[0]);
      await click('Check', 'Next question');
    }
    expect(events['puzzle-predict'].map(({ right }) => right)).to.eql(Array(8).fill(true));
  });

  it('is asked again after the end of the search', async () => {
    const { click, shows } = await search('board="2x2" search-step="12" search-predict');
    await click('Back to the beginning');
    await shows('1230 is expanded next');
  });

  it('keeps to the search that it was asked about', async () => {
    const { widget, click, shows, text } = await search('search-predict');
    await click('Check');
    await shows('Not quite');
    widget.goal = '1023456';
    await shows('is expanded next');
    expect(text()).not.to.include('Not quite');
  });
});

describe('the comparison', () => {
  it('sets the algorithms side by side, and shows the one chosen', async () => {
    const { widget, click, all, find, shows } = await search();
    await click('Compare');
    const figures = (row) => [...row.cells].slice(1).map((cell) => cell.textContent.trim());
    const rows = () => all('.comparison tbody tr').map(figures);
    await eventually(() =>
      expect(
        rows().map(([expanded, , moves, optimal]) => `${expanded}/${moves} ${optimal}`),
      ).to.eql([
        '216/10 yes',
        '205/10 yes',
        '45/10 yes',
        '306/286 no',
        '602/10 yes',
        '264/18 no',
        '43/10 yes',
        '23/10 yes',
        '35/10 yes',
      ]),
    );
    (await find('.comparison label', 'Greedy')).click();
    await shows('Step 0 of 264');
    expect(widget.searchAlgorithm).to.equal('greedy');
  });
});

describe('the search view in its place', () => {
  for (const [panel, selector] of Object.entries({
    tree: '.tree',
    map: '[part=map]',
    queue: '[part=queue]',
    code: '.code',
    compare: '.comparison',
    controls: '.timeline',
    board: '[part=board]',
  })) {
    it(`draws the panel ${panel} alone`, async () => {
      const { find, all } = await search(`panels="${panel}" search-step="3"`);
      expect(boxOf(await find(selector)).height).to.be.above(30);
      const others = '.tree, [part=map], [part=queue], .code, .comparison, .timeline, [part=board]';
      expect(all(others)).to.have.length(1);
    });
  }

  it('shrinks a figure’s picture before its words', async () => {
    const { find, shows } = await search(
      'panels="tree status controls" search-step="3"',
      'width: 680px; height: 300px',
    );
    await shows('Step 3 of');
    const side = await find('.side');
    expect(side.scrollHeight).to.equal(side.clientHeight);
  });

  for (const width of [600, 680, 1000, 1600]) {
    it(`keeps its height and its controls still, ${width} px wide`, async () => {
      const { widget, find, shows } = await search('', `width: ${width}px; max-width: none`);
      const places = new Set();
      for (const searchAlgorithm of ALGORITHMS) {
        for (const searchStep of [3, 23]) {
          Object.assign(widget, { searchAlgorithm, searchStep });
          await shows(`Step ${searchStep} of`);
          const tops = [await find('.transport'), await find('.menus')].map(
            (one) => boxOf(one).top,
          );
          places.add(
            [widget.offsetHeight, ...tops.map((top) => Math.round(top - boxOf(widget).top))].join(),
          );
        }
      }
      expect([...places]).to.have.length(1);
      expect(widget.offsetHeight).to.be.at.most(700);
    });
  }

  for (const [width, height] of [
    [680, 300],
    [320, 480],
  ]) {
    it(`shows its picture and its action in ${width} by ${height}`, async () => {
      const { widget, find, all, shows } = await search(
        'search-step="2"',
        `width: ${width}px; height: ${height}px`,
      );
      await shows('Step 2 of');
      const play = await find('.transport .main');
      await eventually(() => [play, ...all('.node')].forEach((one) => expectInside(one, widget)));
      expect(all('.node')).to.have.length.above(3);
    });
  }

  for (const [board, position] of [
    ['diamond', '0365214'],
    ['3x3', '234150768'],
    ['2x4', '76543210'],
  ]) {
    it(`draws less rather than smaller, on ${board}`, async () => {
      const style = 'width: 1200px; max-width: none; height: 560px; --diamond-font-size: 20px';
      const { widget, all, shows } = await search(
        `board="${board}" position="${position}" search-algorithm="astar"`,
        style,
      );
      const sizeOf = (text) =>
        parseFloat(getComputedStyle(text).fontSize) *
        Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b);
      for (const step of [1, 5, 13, 30]) {
        widget.searchStep = step;
        await shows(`Step ${step} of`);
        await eventually(() => expect(Math.min(...all('svg text').map(sizeOf))).to.be.at.least(14));
      }
    });
  }
});
