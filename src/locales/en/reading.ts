/** What the batch reader can find wrong, or have to assume. */
export const readingProblems = {
  'extra-text': '“{text}” has other text beside the position. Put # before a comment.',
  'unclosed-quote': 'A quoted cell starts here and is never closed.',
  'unclosed-bracket': 'A bracket opens here and is never closed.',
  'field-missing': '“{text}” has no field “{field}”.',
  'column-missing': 'There is no column or field “{text}”. The input has: {columns}.',
  'other-board-input': 'This looks like a batch for {board}.',
  'board-too-large': 'This looks like {board}, which has {size} faces. A board has 10 at most.',
  'line-too-long': 'The line is longer than 16 MiB.',
  'count-mismatch': 'The count is {count}, but {found} {found|position follows|positions follow}.',
  'no-positions': 'The input holds no positions.',
  'binary-input': 'This is not UTF-8 or UTF-16 text. Save it as plain text or CSV first.',
  'title-skipped': 'Skipped the title “{text}”.',
  'titles-skipped': 'Skipped {count} more {count|line|lines} of text above the data.',
  'table-column': 'Read a table, taking the positions from column {column}.',
  'other-columns': 'Other columns hold positions too: {columns}.',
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
