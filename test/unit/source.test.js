// Rules about the source as a whole, which ESLint cannot see one file at a time.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const sources = new Map(
  ['src', 'worker']
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true }).map((name) => join(top, name)),
    )
    .filter((path) => path.endsWith('.ts'))
    .map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]),
);

function importsOf(path) {
  const named = sources.get(path).matchAll(/(?:from|import) '(\.[^']*)\.js'/g);
  return Array.from(named, ([, name]) => join(dirname(path), `${name}.ts`));
}

it('has no circle of imports, even through types', () => {
  const circles = [];
  const done = new Set();
  function visit(path, above) {
    if (above.includes(path)) circles.push([...above.slice(above.indexOf(path)), path].join(' → '));
    else if (!done.has(path)) {
      for (const next of importsOf(path)) visit(next, [...above, path]);
      done.add(path);
    }
  }
  for (const path of sources.keys()) visit(path, []);
  expect(circles).toEqual([]);
});

it('declares each type name once', () => {
  const places = {};
  for (const [path, text] of sources) {
    const declared = text.matchAll(
      /^(?:export )?(?:abstract )?(?:type|interface|class|enum) (\w+)/gm,
    );
    for (const [, name] of declared) (places[name] ??= []).push(path);
  }
  expect(Object.entries(places).filter(([, paths]) => paths.length > 1)).toEqual([]);
});
