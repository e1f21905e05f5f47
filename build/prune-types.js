// `tsc` writes a type file for every source file. This keeps those that the package's entries reach.
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import packageJson from '../package.json' with { type: 'json' };

const entries = Object.values(packageJson.exports).flatMap(({ types }) => types ?? []);
const program = ts.createProgram(entries, {
  module: ts.ModuleKind.NodeNext,
  noLib: true,
  types: [],
});
const reached = new Set(program.getSourceFiles().map(({ fileName }) => resolve(fileName)));

function prune(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) prune(path);
    else if (!reached.has(path)) rmSync(path);
  }
  if (readdirSync(folder).length === 0) rmSync(folder, { recursive: true });
}

prune(resolve('dist/types'));
