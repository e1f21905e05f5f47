import { expect } from 'chai';
import { DIAMOND, judgeInput, judgeOutput, permutations, SAMPLE } from '../support/oracle.js';
import { bothWays, rewired, solverOf } from '../support/programs.js';
import { deliver, eventually, mount, nextDownload } from './setup/helpers.js';

const OUTPUT = 'Your program';
const open = (attributes = '') => mount(`view="batch" speed="200" ${attributes}`);

describe('comparing an output', () => {
  it('names the bug, marks the wrong rows and plays the wrong case', async () => {
    const { click, fill, shows, find, names, all } = await open();
    await click('Try the sample');
    await fill(OUTPUT, '-1\n17\n0\n');
    await shows('2 of 3 answers differ. Likely bug: the program solves another board: the centre');
    await eventually(() => expect(names('tr.wrong button')).to.eql(['1324506', '2410653']));
    expect(names('.yours code')).to.eql(['-1', '17', '0']);
    await click('Play this case');
    await find('[part=board]', 'Board, position 0123456');
    await fill(OUTPUT, '10\n-1\n0\n');
    expect([all('.verdict'), all('tr.wrong'), all('.yours code')]).to.eql([[], [], []]);
    await shows('All 3 answers are right');
    await fill(OUTPUT, '');
    expect(names('th')).not.to.include('Yours');
  });

  it('filters and pages the wrong rows of a long batch, until none is left', async () => {
    const { widget, find, click, choose, fill, shows, names, text } = await open();
    widget.input = judgeInput(50_000);
    const right = judgeOutput(widget.input);
    const spoilt = right
      .split('\n')
      .slice(0, -2)
      .map((line, row) => (row % 2000 ? line : '77'));
    deliver(await find('[part=output]'), 'drop', { file: new File([spoilt.join('\n')], 'a.out') });
    await choose('Show', 'Wrong (26)');
    await click('Next page');
    await eventually(() =>
      expect(names('tr.wrong td:first-child').join()).to.equal(
        '40002,42002,44002,46002,48002,50001',
      ),
    );
    expect(text('.yours')).to.match(/(77.*){5}Missing/);
    await fill(OUTPUT, right);
    await shows('All 50,000 answers are right');
    await shows('1 of 2,500');
  });

  it('diagnoses a board from all positions, in either language', async () => {
    const { widget, fill, shows } = await open();
    const positions = permutations('0123456');
    const { distance } = solverOf(rewired(DIAMOND, ...bothWays([1, 6])), '0123456');
    widget.input = positions.join('\n');
    await fill(OUTPUT, positions.map(distance).join('\n'));
    await shows('side 1-6 is missing');
    widget.lang = 'zh';
    await shows('缺少边 1-6');
  });

  it('plays a wrong path up to the move that fails, and the shortest on request', async () => {
    const { widget, click, fill, shows, find, names, all } = await open('input="1324506"');
    await fill(OUTPUT, '10 6 1 2 3 1 6 3 4 3 2');
    await find('tr.wrong');
    await click('1324506');
    await shows('Move 7 is illegal: tile 3', '.row-player');
    expect(names('.row-player .path li').join('')).to.equal('6123163');
    await find('[part=board]', 'Board, position 2134506');
    widget.reset();
    await find('[part=board]', 'Board, position 1324506');
    await click('Shortest');
    await find('[part=board]', 'Board, position 0123456');
    await click('Your path');
    await fill(OUTPUT, '10');
    expect(all('.row-player')).to.eql([]);
  });

  it('judges by a problem’s board and rules, and leaves the widget’s own board alone', async () => {
    const { widget, click, choose, fill, shows, names } = await open();
    expect(names('option')).not.to.include('Letters');
    await choose('Problem', 'POJ 1077');
    await fill('Input for POJ 1077', '1 2 3 4 5 6 7 x 8');
    await fill(OUTPUT, 'udr');
    await shows('longer than the shortest, which this problem accepts', '.verdict');
    const download = nextDownload();
    await click('Download');
    expect([await download, widget.current]).to.eql(['r\n', '1324506']);
    widget.board = '3x3';
    await shows('Input for POJ 1077');
    await choose('Problem', 'This board');
    await shows('1 of 1 answer differs');
    await choose('Problem', 'HDU 1043');
    widget.board = '2x3';
    await eventually(() => expect(names('label > span')[0]).to.equal('Input'));
  });

  it('audits a heuristic', async () => {
    const { widget, choose, fill, shows } = await open();
    widget.input = SAMPLE;
    await fill(OUTPUT, '7.5\n3\n0');
    await choose('Answers', 'Heuristic');
    await shows('Admissible as far as these positions show');
    await fill(OUTPUT, '10.5\n3\n0');
    await shows('overestimates on 1 of 2');
    await shows('10.5', 'tr.wrong');
  });
});

describe('the batch view at rest', () => {
  it('is at most 700 px tall from 600 px wide, however long the batch', async () => {
    const { widget, main, shows } = await open();
    widget.input = judgeInput(5040);
    await shows('1 of 252');
    for (const width of [600, 680, 1100, 2400]) {
      main.style.width = `${width}px`;
      expect(widget.offsetHeight, `at ${width} px`).to.be.at.most(700);
    }
  });
});

describe('making tests', () => {
  it('saves the one set that is compared, even if the seed changes after Generate', async () => {
    const { widget, click, fill, all } = await open();
    await click('Generate');
    const first = await eventually(() => widget.input || expect.fail('There are no tests yet.'));
    await fill('Seed', '2');
    const download = nextDownload();
    all('details:last-of-type button').at(-1).click();
    expect(await download)
      .to.equal(widget.input)
      .and.not.to.equal(first);
  });

  it('narrows a set, and lays it out for a problem', async () => {
    const { widget, click, choose, fill, find, shows } = await open();
    await fill('Count', '');
    (await find('label', 'Solvable only')).click();
    await click('Generate');
    await shows('Solved 2,520 Unsolvable 0', '.statistic');
    await fill('Distance', '0-1');
    await choose('Problem', 'HDU 1043');
    await click('Generate');
    await eventually(() =>
      expect(widget.input).to.equal('1 2 3 4 5 x 7 8 6\n1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 8 x\n'),
    );
  });

  it('can be cancelled, and drops an error when its field is mended', async () => {
    const { click, fill, shows, text, all } = await open();
    await fill('Count', 'many');
    await click('Generate');
    await shows('cannot be “many”');
    await fill('Count', '20,000,000');
    expect(text()).not.to.include('many');
    await click('Generate', 'Cancel');
    expect([all('progress'), all('.attachment')]).to.eql([[], []]);
  });

  it('makes the same tests as the command, without writing over typed text', async () => {
    const { widget, click, fill, shows } = await open();
    await fill('Count', '4');
    await fill('Seed', '42');
    await click('Generate');
    await eventually(() =>
      expect(widget.input).to.equal('4\n5261430\n3064125\n3465201\n1630452\n'),
    );
    await fill('Input', '0123456');
    await fill('Count', '');
    await click('Generate');
    await shows('Solved 2,520 Unsolvable 2,520', '.statistic');
    expect(widget.input).to.equal('0123456');
    await fill('Distance', '21');
    await click('Generate');
    await shows('The greatest distance is 20');
  });
});
