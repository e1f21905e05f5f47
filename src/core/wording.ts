/** The English sentence for each problem code. Codes are public and fixed; sentences may change. */
export const ENGLISH_WORDING = {
  'position-character': '“{text}” contains “{character}”, which is not a digit.',
  'position-grouping': '“{text}” is neither one run of digits nor single digits set apart.',
  'position-length': '“{text}” has {found} {found|digit|digits}, but a position has {size}.',
  'position-tile': '“{text}” contains {tile}, but the tiles go only up to {highest}.',
  'position-repeat': '“{text}” repeats {tile} and lacks {missing}.',
  'position-missing': 'The position is empty.',
  'extra-text': '“{text}” has other text beside the position. Put # before a comment.',
  'unclosed-quote': 'A quoted cell starts here and is never closed.',
  'line-too-long': 'The line is longer than 16 MiB.',
  'count-mismatch': 'The count is {count}, but {found} {found|position follows|positions follow}.',
  'no-positions': 'The input holds no positions.',
  'binary-input': 'This is not UTF-8 or UTF-16 text. Save it as plain text or CSV first.',
  'input-too-large': 'The input is larger than 256 MiB. The command line takes any size.',
  'unreadable-input': 'The input could not be read. If it is a file, choose it again.',
  'title-skipped': 'Skipped the title “{text}”.',
  'titles-skipped': 'Skipped {count} more {count|line|lines} of text above the data.',
  'table-column': 'Read a table, taking the positions from column {column}.',
  'zero-restored':
    'Read “{text}” as 0{text}, and others like it: spreadsheets drop a leading zero.',
  'count-or-position': 'Read “{text}” as the count. If it is meant as a position: {cause}',
  'bad-board':
    '“{text}” is not a board. Use diamond, tricky-six, a grid such as 3x3, or sides such as 0-1 1-2 2-0.',
  'bad-side': '“{text}” is not a side. Write two different faces with a dash between, such as 0-1.',
  'board-size': 'A board has 2 to 10 faces, but “{text}” has {size}.',
  'bad-goal': 'The goal does not fit the board: {cause}',
  'bad-option': '{name} cannot be “{text}” (expected {expected}).',
  'empty-distance': 'No position is at distance {distance}. The greatest distance is {greatest}.',
  'solver-failed': 'The solver stopped unexpectedly. Try again.',
  /** Not a code: it wraps the sentence of any problem that has a line. */
  atLine: 'Line {line}: {message}',
};

export type Wording = typeof ENGLISH_WORDING;
export type ProblemCode = Exclude<keyof Wording, 'atLine'>;
