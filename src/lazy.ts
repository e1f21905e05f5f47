// Both tags, with each feature and language fetched when it is first needed. A server gains
// nothing by that, so package.json gives Node `index.ts` in its place.
import './loaders/lazy.js';
import { registerTags } from './ui/tags.js';

export * from './ui/api.js';

registerTags();
