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
