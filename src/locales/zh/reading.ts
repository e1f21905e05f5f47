import type { Translation } from '../../core/template.js';
import type * as en from '../en/reading.js';

export const readingProblems: Translation<typeof en.readingProblems> = {
  'extra-text': '“{text}”在局面之外还有其他文字。注释请以 # 开头。',
  'unclosed-quote': '此处的引号没有闭合。',
  'unclosed-bracket': '此处的括号没有闭合。',
  'field-missing': '“{text}”没有“{field}”字段。',
  'column-missing': '没有名为“{text}”的列或字段。输入中有：{columns}。',
  'other-board-input': '这看起来是 {board} 棋盘的输入。',
  'board-too-large': '这看起来是 {board}，共有 {size} 个面。棋盘最多只能有 10 个面。',
  'line-too-long': '这一行超过 16 MiB。',
  'count-mismatch': '声明的数量是 {count}，实际有 {found} 个局面。',
  'no-positions': '输入中没有局面。',
  'binary-input': '这不是 UTF-8 或 UTF-16 文本。请先另存为纯文本或 CSV。',
  'title-skipped': '已跳过标题“{text}”。',
  'titles-skipped': '还跳过了数据上方的 {count} 行文字。',
  'table-column': '已按表格读取，局面取自第 {column} 列。',
  'other-columns': '其他列中也有局面：{columns}。',
  'quote-joins-rows': '引号内的单元格跨越了看似数据行的多行，这些行没有作答。',
  'row-too-wide': '这一行的单元格比表头多，可能读错了列。',
  'json-field': '已按 JSON 读取，局面取自“{field}”字段。',
  'size-skipped': '已将“{text}”读作网格的大小。',
  'answers-skipped': '已跳过“{text}”，以及局面之间的其他答案和解释。',
  'comment-or-cell': '已将“{text}”作为注释跳过。如果它代表一个局面，下面的答案会错位。',
  'zero-restored': '已将“{text}”读作 0{text}，其余同理：电子表格会去掉开头的零。',
  'count-or-position': '已将“{text}”读作数量。如果它是局面：{cause}',
};
