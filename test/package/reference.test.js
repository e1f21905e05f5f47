import { expect, it } from 'vitest';
import { problems } from '../../src/locales/en.js';
import { read } from './helpers.js';

const manifest = JSON.parse(read('dist/custom-elements.json'));
const element = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .find(({ tagName }) => tagName === 'diamond-puzzle');
const script = read('dist/diamond-puzzle.min.js');
const namesOf = (items) => items.map(({ name }) => name).sort();
const unique = (names) => [...new Set(names)].sort();

/** The names in the first column of the table under a heading of the reference. */
function listedUnder(heading) {
  const section = read('docs/reference.md').split(`## ${heading}\n`)[1].split('\n#')[0];
  return Array.from(section.matchAll(/^\| `([\w-]+)/gm), ([, name]) => name).sort();
}

it.each([
  ['Attributes', element.attributes],
  [
    'Methods and read-only properties',
    element.members.filter(
      ({ attribute, privacy, static: isStatic }) => !attribute && !privacy && !isStatic,
    ),
  ],
  ['Events', element.events],
  ['Parts', element.cssParts],
  ['Custom properties', element.cssProperties],
])('lists the manifest’s %s', (heading, items) => {
  expect(listedUnder(heading)).toEqual(namesOf(items));
});

it('lists every problem code', () => {
  const codes = Object.keys(problems).filter((code) => code !== 'atLine');
  expect(listedUnder('Problem codes')).toEqual(codes.sort());
});

it('has a manifest with the custom properties that the script uses', () => {
  expect(unique(script.match(/--diamond-[\w-]+/g))).toEqual(namesOf(element.cssProperties));
});
