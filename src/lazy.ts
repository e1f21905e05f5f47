// Both tags, with each feature and language fetched when it is first needed.
import './loaders/lazy.js';
import { registerTags } from './ui/tags.js';

export * from './ui/api.js';

registerTags();
