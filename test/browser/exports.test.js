import { expect } from 'chai';
import { mount, rejection } from './setup/helpers.js';

const startsWithMark = async (blob) =>
  new Uint8Array(await blob.arrayBuffer()).slice(0, 3).join() === '239,187,191';

describe('a batch’s exports', () => {
  it('mark a CSV file for Excel only if it holds Chinese, and read back', async () => {
    const { widget } = await mount();
    const chinese = widget.solveBatch(`${'1324506\n'.repeat(5000)}132四506\n`);
    const file = await chinese.blob('csv');
    expect(await startsWithMark(file)).to.equal(true);
    expect(await widget.solveBatch(file).text()).to.equal(await chinese.text());
    expect(await chinese.text('csv')).to.match(/^line,/);
    expect(await startsWithMark(await chinese.blob('jsonl'))).to.equal(false);

    const blobOfSlip = () => widget.solveBatch('0123456\n1324507').blob('csv');
    expect(await startsWithMark(await blobOfSlip())).to.equal(false);
    widget.lang = 'zh';
    expect(await startsWithMark(await blobOfSlip())).to.equal(true);
  });

  it('give moves as letters on a grid, and say why not elsewhere', async () => {
    const { widget } = await mount('board="2x3"');
    expect(await widget.solveBatch('120453\n213450').text('udlr')).to.equal('d\nunsolvable\n');
    widget.board = 'diamond';
    expect((await rejection(widget.solveBatch('0123456').blob('udlr'))).code).to.equal(
      'needs-grid',
    );
  });
});
