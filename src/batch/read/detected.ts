/** A table's column or a JSON field: its name, or its number from 1. */
export type Column = string | number;

/** How a batch was read. */
export interface Detected {
  dialect: 'lines' | 'grids' | 'table' | 'json';
  /** Where the positions were taken from: a table's column as a number from 1, or a JSON field. */
  column?: Column;
  /** The table's headings, empty where it has none, or the fields of the first JSON records. */
  columns?: string[];
}

/** Finds the records of one dialect, and gives each to `Records`. */
export interface RecordReader {
  /** Reads a little. Returns false if there was nothing to read. */
  step(): boolean;
  /** Gives up whatever it holds in the hope of more, because the input ends or breaks off here. */
  release?(): void;
}

export interface Dialect {
  detected: Detected;
  reader: RecordReader;
}
