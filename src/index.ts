import { registerTags } from './ui/tags.js';

export * from './element.js';

registerTags();
