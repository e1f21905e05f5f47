// Gives the page every feature and language at once.
import { addFeature, featureOfFile, type Feature } from '../ui/features.js';
import { addWords, languageOfFile } from '../ui/words.js';

const features = import.meta.glob<Feature>('../ui/*/feature.ts', { eager: true });
for (const path in features) addFeature(featureOfFile(path), features[path]);

const catalogues = import.meta.glob<object>('../locales/*.ts', { eager: true });
for (const path in catalogues) addWords(languageOfFile(path), catalogues[path]);
