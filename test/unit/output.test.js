import { describe, expect, it } from 'vitest';
import { check } from '../../src/judge/check.js';
import { generate } from '../../src/batch/write/generate.js';
import { Parser } from '../../src/batch/read/parser.js';
import {
  DIAMOND,
  distancesFrom,
  judgeOutput,
  neighboursOf,
  permutations,
  SAMPLE,
} from '../support/oracle.js';
import { read, tableOf, written } from './helpers.js';

const ALL = permutations('0123456');
const ALL_INPUT = `5040\n${ALL.join('\n')}\n`;

describe('formats', () => {
  const input = '1324506\n2410653\n0123456\nno\n';
  const message = 'Line 4: “no” contains “n”, which is not a digit.';

  it('writes paths', async () => {
    expect(await written(input, 'paths')).toBe('10 6 1 2 3 1 6 5 4 3 2\n-1\n0\ninvalid\n');
  });

  it('writes CSV', async () => {
    expect((await written(input, 'csv')).split('\n')).toEqual([
      'line,position,distance,moves,error,text',
      '1,1324506,10,6 1 2 3 1 6 5 4 3 2,,',
      '2,2410653,-1,,,',
      '3,0123456,0,,,',
      `4,,,,"${message}","no"`,
      '',
    ]);
    expect(await written('0\n', 'csv')).toBe('line,position,distance,moves,error,text\n');
  });

  it('writes JSON Lines', async () => {
    const rows = (await written(input, 'jsonl')).trim().split('\n').map(JSON.parse);
    expect(rows.slice(2)).toEqual([
      { line: 3, position: '0123456', distance: 0, moves: [] },
      {
        line: 4,
        text: 'no',
        error: { severity: 'error', code: 'position-character', message, line: 4 },
      },
    ]);
  });

  it.each(['=1+1', '+cmd', '-2+3', '@SUM(A1)', '\t=HYPERLINK("x")', '＝1+1', '\u200b=A1'])(
    'keeps %j from becoming a formula',
    async (text) => {
      const csv = await written(`0123456\n${text}\n`, 'csv');
      expect(csv).toContain(`,"'${text.trim().replaceAll('"', '""')}"\n`);
    },
  );

  it('writes distances of three digits', async () => {
    const board = '0-1 1-2 2-3 3-4 4-5 5-6 6-7 7-8 8-9 9-0 0-2';
    const table = tableOf(board);
    const farthest = table.ranking.positionOf(table.ranksAt(0, Infinity).at(-1));
    expect(await written(`${farthest}\n0123456789`, 'judge', board)).toBe(
      `${table.layers.length - 1}\n0\n`,
    );
  });
});

describe('generate', () => {
  const make = (set, board) =>
    [...generate(tableOf(board), set)].map((chunk) => Buffer.from(chunk)).join('');
  const positionsOf = (text) => text.trim().split('\n').slice(1);

  it('writes every position in ascending order', () => {
    expect(make({})).toBe(ALL_INPUT);
  });

  it('keeps the released output of a seed', () => {
    expect(make({ count: 4, seed: '42' })).toMatchInlineSnapshot(`
      "4
      5261430
      3064125
      3465201
      1630452
      "
    `);
    expect(make({ count: 3, distance: 12 })).toMatchInlineSnapshot(`
      "3
      2140653
      0514623
      1432506
      "
    `);
    expect(make({ count: 2, distance: 20, seed: 'week 3' }, '3x3')).toMatchInlineSnapshot(`
      "2
      268715340
      361427058
      "
    `);
  });

  it('repeats nothing until every position has been used', () => {
    const positions = positionsOf(make({ count: 10_080, seed: '7' }));
    expect(positions.slice(0, 5040).sort()).toEqual(ALL);
    expect(positions.slice(5040).sort()).toEqual(ALL);
  });

  it.each([-1, 0, 7, 20])('keeps to distance %i', (distance) => {
    expect(judgeOutput(make({ count: 30, distance }))).toBe(`${distance}\n`.repeat(30));
  });

  it('refuses a distance that no position has', () => {
    expect(() => make({ count: 1, distance: 21 })).toThrow(/greatest distance is 20/);
  });

  it.each([
    ['diamond', 123456, '+123456'],
    ['1x3', 120, '+120'],
    ['3x3', 123, '123'],
    ['diamond', 0, '0'],
  ])('on %s writes the count %i so that it reads back', async (board, count, first) => {
    const text = make({ count }, board);
    const { rows, codes } = await read(text, { board });
    expect([text.split('\n', 1)[0], rows.length, codes]).toEqual([first, count, []]);
  });
});

describe('check', () => {
  const right = distancesFrom(DIAMOND, '0123456');
  const ring = [1, 2, 3, 4, 5, 6].map((face) => [face, (face % 6) + 1]);
  const oddCentre = distancesFrom(neighboursOf([...ring, [0, 1], [0, 3], [0, 5]]), '0123456');
  const inverse = (position) => [...'0123456'].map((tile) => position.indexOf(tile)).join('');
  const outputOf = (program) => ALL.map(program).join('\n');

  async function verdictOn(input, output) {
    const table = tableOf();
    const blocks = new Parser(table.puzzle.board).parse([Buffer.from(input)]);
    const checking = check(table, blocks, [Buffer.from(output)]);
    for (;;) {
      const { done, value } = await checking.next();
      if (done) return value;
    }
  }

  it.each([
    '10\n-1\n0\n',
    '10 -1 0',
    '\ufeff10\r\n\r\n-1 \r\n0',
    Buffer.from('\ufeff10\n-1\n0', 'utf16le'),
  ])('accepts %j', async (output) => {
    expect(await verdictOn(SAMPLE, output)).toEqual({
      compared: 3,
      wrong: 0,
      missing: 0,
      extra: 0,
    });
  });

  it.each(['10.0\n-1\n0', '10,\n-1\n0', '10\n−1\n0', '10\n-1\n0 // debug'])(
    'rejects %j, as a judge would',
    async (output) => {
      expect(await verdictOn(SAMPLE, output)).toMatchObject({ wrong: 1 });
    },
  );

  it.each([
    ['wrong-centre', 4510, (one) => oddCentre.get(one) ?? -1],
    ['inverse-reading', 2532, (one) => right.get(inverse(one)) ?? -1],
    ['off-by-one', 2520, (one) => (right.has(one) ? right.get(one) + 1 : -1)],
    ['off-by-one', 5040, (one) => (right.get(one) ?? -1) + 1],
    ['off-by-one', 2520, (one) => (right.has(one) ? right.get(one) - 1 : -1)],
    ['unsolvable-marker', 2520, (one) => right.get(one) ?? 0],
    ['unsolvable-marker', 2520, (one) => right.get(one) ?? 'No solution'],
  ])('names %s, and only when it explains everything', async (bug, wrong, program) => {
    expect(await verdictOn(ALL_INPUT, outputOf(program))).toMatchObject({ bug, wrong });
    const oneMore = outputOf((one) => (one === '6543210' ? 77 : program(one)));
    expect((await verdictOn(ALL_INPUT, oneMore)).bug).toBeUndefined();
    expect((await verdictOn(ALL_INPUT, `${outputOf(program)}\n1`)).bug).toBeUndefined();
  });

  it.each([
    ['-1 17 0', 'wrong-centre'],
    ['10 13 0', 'inverse-reading'],
    ['10 0 0', 'unsolvable-marker'],
    ['11 -1 1', 'off-by-one'],
    ['10 7 0', undefined],
    ['11 -1 0', undefined],
  ])('on the sample, takes %s for %s', async (output, bug) => {
    expect((await verdictOn(SAMPLE, output)).bug).toBe(bug);
  });

  it('finds the first and the shallowest wrong case', async () => {
    const verdict = await verdictOn('2410653\n1324506\n2103456\n0365214', '5\n9\n3\n4');
    expect(verdict.first).toMatchObject({ line: 1, distance: -1, answer: 5 });
    expect(verdict.shallowest).toEqual({
      line: 3,
      position: '2103456',
      distance: 1,
      moves: [2],
      answer: 3,
    });
  });

  it('counts missing and extra lines, and stays in step past a bad input line', async () => {
    expect(await verdictOn(SAMPLE, '10')).toMatchObject({ wrong: 0, missing: 2, extra: 0 });
    expect(await verdictOn(SAMPLE, '10\n-1\n0\n4\n4')).toMatchObject({
      wrong: 0,
      missing: 0,
      extra: 2,
    });
    expect(await verdictOn('1324506\noops\n0123456', '10\n7\n0')).toMatchObject({
      compared: 2,
      wrong: 0,
    });
  });
});
