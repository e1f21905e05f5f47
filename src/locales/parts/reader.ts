import type { Translation } from '../../core/template.js';

export const readerProblems = {
  'extra-text': '“{text}” has other text beside the position. Put # before a comment.',
  'unclosed-quote': 'A quoted cell starts here and is never closed.',
  'line-too-long': 'The line is longer than 16 MiB.',
  'count-mismatch': 'The count is {count}, but {found} {found|position follows|positions follow}.',
  'no-positions': 'The input holds no positions.',
  'binary-input': 'This is not UTF-8 or UTF-16 text. Save it as plain text or CSV first.',
  'title-skipped': 'Skipped the title “{text}”.',
  'titles-skipped': 'Skipped {count} more {count|line|lines} of text above the data.',
  'table-column': 'Read a table, taking the positions from column {column}.',
  'zero-restored':
    'Read “{text}” as 0{text}, and others like it: spreadsheets drop a leading zero.',
  'count-or-position': 'Read “{text}” as the count. If it is meant as a position: {cause}',
} as const;

export const readerProblemsZh: Translation<typeof readerProblems> = {
  'extra-text': '“{text}”在局面之外还有其他文字。注释请以 # 开头。',
  'unclosed-quote': '此处的引号没有闭合。',
  'line-too-long': '这一行超过 16 MiB。',
  'count-mismatch': '声明的数量是 {count}，实际有 {found} 个局面。',
  'no-positions': '输入中没有局面。',
  'binary-input': '这不是 UTF-8 或 UTF-16 文本。请先另存为纯文本或 CSV。',
  'title-skipped': '已跳过标题“{text}”。',
  'titles-skipped': '还跳过了数据上方的 {count} 行文字。',
  'table-column': '已按表格读取，局面取自第 {column} 列。',
  'zero-restored': '已将“{text}”读作 0{text}，其余同理：电子表格会去掉开头的零。',
  'count-or-position': '已将“{text}”读作数量。如果它是局面：{cause}',
};
