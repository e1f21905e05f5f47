import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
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
    ...['react', 'react-dom', '@types/react', 'vue', '@lit-labs/ssr'].map(
      (name) => `${name}@${devDependencies[name]}`,
    ),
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

  it('has the licences of what its scripts contain', () => {
    const licences = readFileSync(
      join(app, 'node_modules/diamond-puzzle/dist/licenses.md'),
      'utf8',
    );
    expect(licences).toMatch(/## lit-html[^#]*Redistribution and use in source and binary forms/);
    expect(licences).toMatch(/## comlink[^#]*TERMS AND CONDITIONS FOR USE/);
  });

  it('has entries that Node can import', () => {
    const script = `
      const { DiamondPuzzle } = await import('diamond-puzzle/element');
      const before = !!globalThis.customElements?.get('diamond-puzzle');
      const main = await import('diamond-puzzle');
      const { createSolver } = await import('diamond-puzzle/solver');
      await import('diamond-puzzle/board');
      await import('diamond-puzzle/lazy');
      await import('diamond-puzzle/react');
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

  async function buildAndServe(root) {
    run(bin('vite'), ['build'], root);
    const site = await serve({}, join(root, 'dist'));
    onTestFinished(site.close);
    return site;
  }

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
    const answer = (widget) => widget.solveBatch('123405').text();
    expect([await page.$eval('diamond-puzzle', answer), await solveIn(page)]).toEqual([
      '1\n',
      [4, 'worker'],
    ]);
  }

  it.each([...Object.keys(APPS).map((name) => [name, '']), ['plain', '/lazy']])(
    'runs in a Vite app, in dev and built: %s%s',
    async (name, entry) => {
      const root = join(app, name + entry);
      writeFiles(root, {
        'index.html': '<!doctype html><main></main><script type="module" src="/main.js"></script>',
        'main.js': `import 'diamond-puzzle${entry}';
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

      await expectWorking(`${(await buildAndServe(root)).url}/index.html`);
    },
  );

  it.each([
    ['diamond-puzzle', 125_000],
    ['diamond-puzzle/lazy', 55_000],
  ])('downloads a game from %s in under %i bytes gzip', async (entry, tripwire) => {
    const root = join(app, `game-${tripwire}`);
    const html = `<diamond-puzzle></diamond-puzzle><script type="module">import '${entry}';</script>`;
    writeFiles(root, { 'index.html': html });
    const site = await buildAndServe(root);
    expect(await solveIn(await open(`${site.url}/index.html`))).toEqual([10, 'worker']);
    const scripts = site.requests.filter((path) => path.endsWith('.js'));
    const total = scripts.reduce(
      (sum, path) => sum + gzipSync(readFileSync(join(root, 'dist', path))).length,
      0,
    );
    console.log(`A game from ${entry}: ${total} bytes gzip in ${scripts.length} requests`);
    expect(total).toBeLessThan(tripwire);
  });

  it('types the manual’s snippet for marking an exercise', () => {
    writeFiles(app, {
      'mark.ts': /```ts\n([^`]*replay[^`]*)```/.exec(read('docs/embedding.md'))[1],
    });
    expect(run(bin('tsc'), ['--noEmit', '--strict', '--module', 'nodenext', 'mark.ts'], app)).toBe(
      '',
    );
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

  it('types the React line of the manual', () => {
    const [, line] = read('docs/embedding.md').match(/^\| React 19 +\| `(.*?)`/m);
    writeFiles(app, {
      'typed.tsx': `import 'diamond-puzzle/react';
        import { createRef } from 'react';
        import type { DiamondBoard, DiamondPuzzleEventMap } from 'diamond-puzzle';
        const start = '1324506';
        const handle = (event: DiamondPuzzleEventMap['puzzle-change']) => event.detail.position;
        ${line};
        <diamond-puzzle no-hints searchStep={3} onpuzzle-solved={({ detail }) => detail.optimal.toFixed()} />;
        <diamond-board ref={createRef<DiamondBoard>()} className="small" show-faces playable onpuzzle-change={handle} />;
        // @ts-expect-error There is no such view.
        <diamond-puzzle view="map" />;
        // @ts-expect-error A board has no hints.
        <diamond-board noHints />;`,
    });
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--jsx', 'react-jsx'];
    expect(run(bin('tsc'), [...options, 'typed.tsx'], app)).toBe('');
  });

  function renderOnServer(tags) {
    const script = `
      import { render } from '@lit-labs/ssr';
      import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
      import { html } from 'lit';
      import 'diamond-puzzle';
      console.log(await collectResult(render(html\`${tags}\`)));`;
    return run('node', ['--input-type=module'], app, script);
  }

  it.each([
    ['<diamond-board board="2x2" position="3102"></diamond-board>', 'Board, position 3102'],
    ['<diamond-board position="12"></diamond-board>', 'has 2 digits'],
    ['<diamond-puzzle position="2410653" no-hints></diamond-puzzle>', '<template shadowroot'],
    ['<diamond-puzzle view="search" lang="zh"></diamond-puzzle>', '<template shadowroot'],
  ])('lets Lit’s server renderer render %s', (tag, expected) => {
    expect(renderOnServer(tag)).toContain(expected);
  });

  it.each(['', '/lazy'])(
    'hydrates as the server rendered, then follows the page%s',
    async (entry) => {
      const root = join(app, `hydrated${entry}`);
      const tags = renderOnServer(`<diamond-board playable></diamond-board>
      <form><diamond-puzzle name="q"></diamond-puzzle></form>
      <fieldset disabled><diamond-puzzle id="off" view="proof" lang="zh"></diamond-puzzle></fieldset>`);
      writeFiles(root, {
        // An unload listener keeps the page out of the back-forward cache, so that Back restores its form.
        'index.html': `<!doctype html><html lang="zh">${tags}<script>
          addEventListener('unload', () => {});
          window.rendered = [...document.querySelectorAll('diamond-puzzle')].map((tag) => tag.shadowRoot.querySelector('.frame'));
        </script><script type="module" src="/main.js"></script>`,
        'main.js': `import '@lit-labs/ssr-client/lit-element-hydrate-support.js';
        import 'diamond-puzzle${entry}';`,
      });
      const site = await buildAndServe(root);
      const page = await open(`${site.url}/index.html`);
      async function expectHydrated() {
        await waitForText(page, '局面 1324560');
        await page.waitForSelector('#off >>> .tile:disabled', { visible: true });
        const texts = await page.$$eval('>>> .frame', (frames) =>
          frames.map((frame) => window.rendered.includes(frame) && frame.textContent),
        );
        expect(texts).toEqual(Array(2).fill(expect.not.stringMatching(/[a-z]{4}/)));
        expect([texts.includes(false), page.errors]).toEqual([false, []]);
      }
      for (const tag of ['diamond-board', 'diamond-puzzle']) {
        await page.locator(`${tag} >>> [data-tile="6"][aria-label^="棋子"]`).click();
        await waitForText(page, '局面 1324560', tag);
      }
      await expectHydrated();
      await page.goto(`${site.url}/elsewhere`).catch(() => {});
      await page.goBack();
      await expectHydrated();
    },
  );

  it('takes Vue’s false as off', async () => {
    const html = `<!doctype html><script src="node_modules/vue/dist/vue.global.prod.js"></script>
      <script src="node_modules/diamond-puzzle/dist/diamond-puzzle.min.js"></script><main></main>
      <script>
        const app = Vue.createApp({
          data: () => ({ isOn: false }),
          template: '<diamond-puzzle :no-hints="isOn" :disabled="isOn" /><diamond-board :show-faces="isOn" />',
        });
        app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('diamond-');
        window.state = app.mount('main');
      </script>`;
    const site = await serve({ '/': html }, app);
    onTestFinished(site.close);
    const page = await open(site.url);
    const flags = () =>
      page.$$eval('main > *', ([widget, board]) => [
        widget.noHints,
        widget.matches(':disabled'),
        board.showFaces,
      ]);
    expect(await flags()).toEqual([false, false, false]);
    await page.evaluate('state.isOn = true');
    expect(await flags()).toEqual([true, true, true]);
  });

  it('is clean by publint and attw', () => {
    expect(run(bin('publint'), ['run', tarball, '--strict'])).toContain('All good');
    expect(run(bin('attw'), [tarball, '--profile', 'esm-only'])).toContain('diamond-puzzle/solver');
  });
});
