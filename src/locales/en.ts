// English, which every other catalogue is typed against. `core/template.ts` explains the braces.
export * from './en/batch.js';
export * from './en/board.js';
export * from './en/check.js';
export * from './en/common.js';
export * from './en/comparison.js';
export * from './en/judge.js';
export * from './en/language.js';
export * from './en/method.js';
export * from './en/method-bar.js';
export * from './en/play.js';
export * from './en/predict.js';
export * from './en/problems.js';
export * from './en/proof.js';
export * from './en/search.js';
export * from './en/worksheet.js';
