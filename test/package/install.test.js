import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createServer } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { SAMPLE } from '../support/oracle.js';
import { serve } from '../support/server.js';
import {
  bin,
  read,
  ROOT,
  run,
  solveIn,
  useBrowser,
  useFolder,
  waitForText,
  writeFiles,
} from './helpers.js';

const open = useBrowser();
const folder = useFolder();
const source = join(folder, 'source');
const { devDependencies } = JSON.parse(read('package.json'));
let tarball;

function install(name, ...packages) {
  writeFiles(join(folder, name), { 'package.json': '{ "type": "module" }' });
  run(
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefer-offline', ...packages],
    join(folder, name),
  );
}

beforeAll(() => {
  const [{ filename }] = JSON.parse(run('npm', ['pack', '--json', '--pack-destination', folder]));
  tarball = join(folder, filename);
  install(
    'packed',
    tarball,
    ...['react', 'react-dom', 'vue'].map((name) => `${name}@${devDependencies[name]}`),
  );

  // A repository of the files as they are now, so that uncommitted work is tested too.
  const files = run('git', ['ls-files', '--cached', '--others', '--exclude-standard'])
    .trim()
    .split('\n');
  for (const file of files.filter((path) => existsSync(join(ROOT, path))))
    cpSync(join(ROOT, file), join(source, file));
  run('git', ['init'], source);
  run('git', ['add', '.'], source);
  run(
    'git',
    ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Test'],
    source,
  );
  install('cloned', `git+${pathToFileURL(source)}`);
});

describe.each(['packed', 'cloned'])('installed %s', (name) => {
  const app = join(folder, name);

  it('has the command', () => {
    expect(run(join(app, 'node_modules/.bin/diamond-puzzle'), [], app, SAMPLE)).toBe('10\n-1\n0\n');
  });

  it('has entries that Node can import', () => {
    const script = `
      const { DiamondPuzzle } = await import('diamond-puzzle/element');
      const before = !!globalThis.customElements?.get('diamond-puzzle');
      const main = await import('diamond-puzzle');
      const { createSolver } = await import('diamond-puzzle/solver');
      await import('diamond-puzzle/dist/diamond-puzzle.min.js');
      console.log(before, main.DiamondPuzzle === DiamondPuzzle, createSolver().solve('1324506').distance);`;
    expect(run('node', ['--input-type=module'], app, script)).toBe('false true 10\n');
    expect(existsSync(join(app, 'node_modules/diamond-puzzle/dist/diamond-puzzle.worker.js'))).toBe(
      true,
    );
  });
});

describe('the packed package', () => {
  const app = join(folder, 'packed');
  const APPS = {
    plain: `document.body.innerHTML = '<diamond-puzzle board="2x3" position="412503" no-hints></diamond-puzzle>';
      document.body.addEventListener('puzzle-change', heard);`,
    react: `import { createElement, StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      const tag = createElement('diamond-puzzle', { position: '412503', board: '2x3', noHints: true, 'onpuzzle-change': heard });
      createRoot(document.querySelector('main')).render(createElement(StrictMode, null, tag));`,
    vue: `import { createApp, h } from 'vue';
      const props = { position: '412503', board: '2x3', noHints: true, onPuzzleChange: heard };
      createApp({ render: () => h('diamond-puzzle', props) }).mount('main');`,
  };

  async function expectWorking(url) {
    const page = await open(url);
    await waitForText(page, 'position 412503');
    expect(await solveIn(page)).toEqual([5, 'worker']);
    await page.click('diamond-puzzle >>> [aria-label^="Tile 5"]');
    expect([
      await page.title(),
      await page.$eval('diamond-puzzle', (widget) => widget.noHints),
      page.errors,
    ]).toEqual(['412053', true, []]);
  }

  it.each(Object.keys(APPS))('runs in a Vite app, in dev and built: %s', async (name) => {
    const root = join(app, name);
    writeFiles(root, {
      'index.html': '<!doctype html><main></main><script type="module" src="/main.js"></script>',
      'main.js': `import 'diamond-puzzle';
        const heard = (event) => (document.title = event.detail.position);
        ${APPS[name]}`,
    });
    const dev = await createServer({
      root,
      cacheDir: join(root, '.vite'),
      configFile: false,
      logLevel: 'error',
      server: { host: '127.0.0.1' },
    });
    onTestFinished(() => dev.close());
    await expectWorking((await dev.listen()).resolvedUrls.local[0]);

    run(bin('vite'), ['build'], root);
    const built = await serve({}, join(root, 'dist'));
    onTestFinished(built.close);
    await expectWorking(`${built.url}/index.html`);
  });

  it('types the tag, its events and the solver', () => {
    writeFiles(app, {
      'typed.ts': `import { PuzzleError, type Row } from 'diamond-puzzle';
        import { createSolver } from 'diamond-puzzle/solver';
        const widget = document.createElement('diamond-puzzle');
        widget.addEventListener('puzzle-solved', ({ detail }) => detail.optimal.toFixed());
        for await (const row of widget.solveBatch('')) row satisfies Row;
        createSolver({ board: '3x3' }).layers satisfies number[];
        (error: unknown) => error instanceof PuzzleError && error.code;
        // @ts-expect-error There is no such format.
        widget.solveBatch('').text('xml');`,
    });
    expect(run(bin('tsc'), ['--noEmit', '--strict', '--module', 'nodenext', 'typed.ts'], app)).toBe(
      '',
    );
  });

  it('is clean by publint and attw', () => {
    expect(run(bin('publint'), ['run', tarball, '--strict'])).toContain('All good');
    expect(run(bin('attw'), [tarball, '--profile', 'esm-only'])).toContain('diamond-puzzle/solver');
  });
});
