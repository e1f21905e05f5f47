import { expect } from 'chai';
import { judgeInput, judgeOutput, SAMPLE } from '../support/oracle.js';
import { deliver, eventually, mount, nextDownload } from './setup/helpers.js';

const INPUT = '[part=input]';
const open = () => mount('view="batch"');

describe('the batch view', () => {
  it('offers the sample, and plays a chosen row without disturbing the game', async () => {
    const { widget, click, shows, events, find } = await open();
    await click('Try the sample');
    await shows('2 1324506 10 6 1 2 3 1 6 5 4 3 2', '[part=results]');
    expect(widget.input).to.equal(SAMPLE);
    expect(events['puzzle-batch-end']).to.eql([
      { solved: 2, unsolvable: 1, invalid: 0, problems: [] },
    ]);
    widget.speed = 100;
    await click('1324506');
    await find('[part=board]', 'Board, position 0123456');
    expect([widget.current, events['puzzle-change']]).to.eql(['1324506', []]);
  });

  it('solves as you type, keeps text as text, and loses nothing on changing view', async () => {
    const { fill, click, shows, all, find } = await open();
    const typed = '<b>Title</b>\n0123456\n<img src=x>\n2103456';
    await fill('Input', typed);
    await shows('Invalid “<img src=x>” contains “<”');
    await shows('Skipped the title “<b>Title</b>”');
    await shows('4 2103456 1 2');
    expect(all('img')).to.eql([]);
    await click('Search', 'Batch');
    expect((await find(INPUT)).value).to.equal(typed);
  });

  it('solves input that is set while another view is showing', async () => {
    const { widget, events } = await mount();
    widget.input = SAMPLE;
    await eventually(() => expect(events['puzzle-batch-end']).to.have.length(1));
  });

  it('hands a large paste to the worker, and brings typed text back when it is cleared', async () => {
    const { widget, fill, find, shows, click, text } = await open();
    await fill('Input', '2103456');
    const input = judgeInput(200_000);
    expect(deliver(await find(INPUT), 'paste', { text: input })).to.equal(false);
    await shows('1 of 10,000');
    expect(widget.input).to.equal('2103456');
    expect(text('.attachment')).to.include('1,600,007 characters');
    const download = nextDownload();
    await click('Download');
    expect((await download) === judgeOutput(input)).to.equal(true);
    await click('Clear');
    await shows('1 2103456 1 2');
  });

  it('lets `input` replace a paste, even with the text that it already had', async () => {
    const { widget, find, shows } = await mount('view="batch" input="2103456"');
    deliver(await find(INPUT), 'paste', { text: judgeInput(7000) });
    await shows('1 of 350');
    widget.input = '2103456';
    await shows('1 2103456 1 2');
  });

  it('keeps a large `input` out of the textarea', async () => {
    const { widget, find, shows } = await open();
    widget.input = judgeInput(20_000);
    await shows('1 of 1,000');
    expect((await find(INPUT)).value).to.equal('');
  });

  it('takes a dropped file, and refuses a binary one once', async () => {
    const { find, shows, all } = await open();
    const utf16 = Uint16Array.from(`\ufeff${SAMPLE}`, (character) => character.charCodeAt(0));
    deliver(await find(INPUT), 'drop', { file: new File([utf16], 'week3.txt') });
    await shows('week3.txt');
    await shows('Solved 2 Unsolvable 1', '.statistic');
    deliver(await find(INPUT), 'drop', { file: new File(['%PDF-1.7'], 'a.pdf') });
    await shows('not UTF-8 or UTF-16 text');
    expect(all('tbody tr')).to.eql([]);
  });

  it('pages, filters and jumps to a line', async () => {
    const { widget, click, choose, fill, shows, names } = await open();
    widget.input = `${'0123456\n2410653\n'.repeat(50)}oops\n`;
    await click('Last page');
    await shows('101 oops');
    await choose('Show', 'Unsolvable (50)');
    await shows('1 of 3');
    expect(new Set(names('tbody button'))).to.eql(new Set(['2410653']));
    await fill('Line', '67');
    await click('Go');
    await shows('67', 'mark');
    expect(names('.histogram')).to.eql(['Positions by distance: 50 at distance 0']);
  });

  it('keeps listing bad lines while they are mended, until none is left', async () => {
    const { fill, choose, shows, text } = await open();
    await fill('Input', '0123456\none\ntwo');
    await choose('Show', 'Invalid');
    await fill('Input', '0123456\n2103456\ntwo');
    await eventually(() => expect(text('tbody').trim()).to.match(/^3 two/));
    await fill('Input', '0123456\n2103456');
    await shows('2 2103456 1 2');
  });

  it('shows rows while it reads, and can be cancelled', async () => {
    const { find, click, shows, events } = await open();
    const file = new File(Array(400).fill('[0, 3, 6, 5, 2, 1, 4]\n'.repeat(5000)), 'long.txt');
    deliver(await find(INPUT), 'drop', { file });
    await shows('1 0365214 20');
    await click('Cancel');
    await shows('Only the rows read so far');
    await click('Next page');
    await shows('21 0365214 20');
    expect(events['puzzle-batch-end']).to.eql([]);
  });
});
