import type { Translation } from '../../core/template.js';

export const readerProblems = {
  'extra-text': '“{text}” has other text beside the position. Put # before a comment.',
  'unclosed-quote': 'A quoted cell starts here and is never closed.',
  'unclosed-bracket': 'A bracket opens here and is never closed.',
  'field-missing': '“{text}” has no field “{field}”.',
  'column-missing': 'There is no column or field “{text}”. The input has: {columns}.',
  'other-board-input':
    'This looks like a batch for {board}. Choose that board, as in --board {board}.',
  'board-too-large': 'This looks like {board}, which has {size} faces. A board has 10 at most.',
  'line-too-long': 'The line is longer than 16 MiB.',
  'count-mismatch': 'The count is {count}, but {found} {found|position follows|positions follow}.',
  'no-positions': 'The input holds no positions.',
  'binary-input': 'This is not UTF-8 or UTF-16 text. Save it as plain text or CSV first.',
  'title-skipped': 'Skipped the title “{text}”.',
  'titles-skipped': 'Skipped {count} more {count|line|lines} of text above the data.',
  'table-column': 'Read a table, taking the positions from column {column}.',
  'other-columns': 'Other columns hold positions too: {columns}. Choose one, as in --column 2.',
  'quote-joins-rows':
    'A quoted cell runs on over lines that look like rows. They were not answered.',
  'row-too-wide': 'The row has more cells than the header, so the wrong one may have been read.',
  'json-field': 'Read JSON, taking the positions from the field “{field}”.',
  'size-skipped': 'Read “{text}” as the size of the grid.',
  'answers-skipped':
    'Skipped “{text}”, and any other answers and explanations among the positions.',
  'comment-or-cell':
    'Skipped “{text}” as a comment. If it stands for a position, the answers below are out of step.',
  'zero-restored':
    'Read “{text}” as 0{text}, and others like it: spreadsheets drop a leading zero.',
  'count-or-position': 'Read “{text}” as the count. If it is meant as a position: {cause}',
} as const;

export const readerProblemsZh: Translation<typeof readerProblems> = {
  'extra-text': '“{text}”在局面之外还有其他文字。注释请以 # 开头。',
  'unclosed-quote': '此处的引号没有闭合。',
  'unclosed-bracket': '此处的括号没有闭合。',
  'field-missing': '“{text}”没有“{field}”字段。',
  'column-missing': '没有名为“{text}”的列或字段。输入中有：{columns}。',
  'other-board-input': '这看起来是 {board} 棋盘的输入。请选择该棋盘，例如 --board {board}。',
  'board-too-large': '这看起来是 {board}，共有 {size} 个面。棋盘最多只能有 10 个面。',
  'line-too-long': '这一行超过 16 MiB。',
  'count-mismatch': '声明的数量是 {count}，实际有 {found} 个局面。',
  'no-positions': '输入中没有局面。',
  'binary-input': '这不是 UTF-8 或 UTF-16 文本。请先另存为纯文本或 CSV。',
  'title-skipped': '已跳过标题“{text}”。',
  'titles-skipped': '还跳过了数据上方的 {count} 行文字。',
  'table-column': '已按表格读取，局面取自第 {column} 列。',
  'other-columns': '其他列中也有局面：{columns}。可以指定一列，例如 --column 2。',
  'quote-joins-rows': '引号内的单元格跨越了看似数据行的多行，这些行没有作答。',
  'row-too-wide': '这一行的单元格比表头多，可能读错了列。',
  'json-field': '已按 JSON 读取，局面取自“{field}”字段。',
  'size-skipped': '已将“{text}”读作网格的大小。',
  'answers-skipped': '已跳过“{text}”，以及局面之间的其他答案和解释。',
  'comment-or-cell': '已将“{text}”作为注释跳过。如果它代表一个局面，下面的答案会错位。',
  'zero-restored': '已将“{text}”读作 0{text}，其余同理：电子表格会去掉开头的零。',
  'count-or-position': '已将“{text}”读作数量。如果它是局面：{cause}',
};
