import { expect } from 'chai';
import { DIAMOND, distancesFrom } from '../support/oracle.js';
import { eventually, mount } from './setup/helpers.js';

const QUEUE = '[part=queue] [role=img]';

describe('the search view', () => {
  it('opens on an exact step', async () => {
    const { names, shows, text } = await mount('view="search" search-step="2"');
    await shows('Step 2 of 2,520');
    expect(names(QUEUE)).to.eql([...distancesFrom(DIAMOND, '0123456').keys()].slice(2, 6));
    expect(names('.neighbour > b')).to.eql(['already seen', 'new', 'new']);
    expect(text('.code [aria-current=step]')).to.include('if new');
  });

  it('steps by position and by layer, and reflects the step', async () => {
    const { widget, names, click, shows } = await mount('view="search"');
    widget.step();
    await eventually(() => expect(names(QUEUE)).to.eql(['2103456', '4123056', '6123450']));
    await click('Forward one layer', 'Forward one layer');
    expect(widget.getAttribute('search-step')).to.equal('10');
    await click('Step back', 'Back one layer');
    expect(widget.searchStep).to.equal(4);
    await click('Jump to the end');
    await shows('all 2,520 positions have a distance, at most 20');
    widget.reset();
    await shows('Step 0 of');
  });

  it('plays to the end, and holds a step beyond it there', async () => {
    const { widget, shows } = await mount('view="search" board="2x2" speed="200"');
    widget.play();
    await shows('Step 12 of 12');
    widget.searchStep = 99;
    await eventually(() => expect(widget.searchStep).to.equal(12));
  });

  it('compares the three searches, and runs from both ends', async () => {
    const { widget, names, find, shows, all } = await mount('view="search" search-step="7"');
    (await find('label', 'From both ends')).click();
    await shows('Step 0 of 45');
    expect(names('.origins b')).to.eql(['216', '205', '45']);
    expect(all('[part=queue]')).to.have.length(2);
    widget.step(45);
    await shows('shortest path of 10 moves');
  });

  it('moves the scrubber when the step and its range change together', async () => {
    const { widget, find, shows } = await mount(
      'view="search" search-from="both" search-step="45"',
    );
    await shows('Step 45 of 45');
    Object.assign(widget, { searchFrom: 'goal', searchStep: 2000 });
    await shows('Step 2,000 of 2,520');
    expect((await find('[type=range]')).value).to.equal('2000');
  });

  it('maps every position, and opens any of them to play', async () => {
    const { widget, press, shows, click, find } = await mount('view="search"');
    expect((await find('.unfound')).getAttribute('d').match(/M/g)).to.have.length(2520);
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight'])
      await press('[part=map]', key);
    await shows('2 moves from the goal');
    await click('Play it');
    expect([widget.view, (await widget.solve()).distance]).to.eql(['play', 2]);
  });

  it('shows a histogram for a large board', async () => {
    const { find, all } = await mount('view="search" board="2x4"');
    await find('.histogram', 'Positions by distance: 1 at distance 0; 2 at distance 1');
    expect(all('[part=map]')).to.eql([]);
  });

  it('asks which neighbours join the queue, and marks the answer', async () => {
    const { widget, all, click, shows, names } = await mount(
      'view="search" search-step="1" search-predict',
    );
    await shows('2103456 is expanded next');
    expect(names('.neighbour > b')).to.eql([]);
    for (const box of all('.neighbour input').slice(1)) box.click();
    await click('Check');
    await shows('Correct!');
    await click('Next question');
    all('.neighbour input')[0].click();
    await click('Check');
    await shows('Not quite');
    expect(widget.searchStep).to.equal(3);
  });

  it('asks a question again after the end of the search', async () => {
    const { click, shows } = await mount(
      'view="search" board="2x2" search-step="12" search-predict',
    );
    await click('Back to the beginning');
    await shows('1230 is expanded next');
  });

  it('keeps a quiz to the search that it was asked about', async () => {
    const { widget, click, shows, text } = await mount('view="search" search-predict');
    await click('Check');
    await shows('Not quite');
    widget.goal = '1023456';
    await shows('is expanded next');
    expect(text()).not.to.include('Not quite');
  });
});

describe('the proof view', () => {
  const NOW = '.ledger [aria-current=true]';

  it('flips both parities on a move, and only one on a swap', async () => {
    const { click, shows } = await mount('view="proof" position="2410653"');
    await shows('2410653 can never reach the goal');
    await shows('9 odd light B', NOW);
    await click('Tile 1');
    await shows('8 even dark B', NOW);
    await click('Swap', 'Tile 2', 'Tile 4');
    await shows('9 odd dark A', NOW);
    await shows('4201653 can reach the goal');
  });

  it('plays the path to the twin goal', async () => {
    const { widget, shows, events } = await mount(
      'view="proof" position="2410653" autoplay speed="100"',
    );
    await shows('twin goal 0123465');
    await eventually(() => expect(widget.current).to.equal('0123465'));
    expect(events['puzzle-solved']).to.eql([]);
  });

  for (const [board, reason, counts] of [
    ['tricky-six', 'Wilson’s theorem', '840 of the 5,040'],
    ['0-1 1-2 2-3 3-4 4-0', 'is a ring', '20 of the 120'],
    ['0-1 2-3', 'in pieces', '2 of the 24'],
    ['0-1 1-2 2-3 3-0 0-2', 'Every position', '24 of the 24'],
  ]) {
    it(`says only what is true of ${board}`, async () => {
      const { shows, text } = await mount(`view="proof" board="${board}"`);
      await shows(reason);
      expect(text()).to.include(counts).and.not.include('Inversions');
    });
  }
});
