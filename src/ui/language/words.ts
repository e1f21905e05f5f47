// Every phrase of the interface; the Chinese is machine-written. Each is an export of its own,
// not an entry in a table, so that its name takes no room in the minified script.
export * from './words/common.js';
export * from './words/board.js';
export * from './words/play.js';
export * from './words/batch.js';
export * from './words/search.js';
export * from './words/proof.js';
