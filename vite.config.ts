import { build, type BuildEnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import { defineConfig } from 'vitest/config';
import packageJson from './package.json' with { type: 'json' };

const define = { PACKAGE_VERSION: JSON.stringify(packageJson.version) };
/** The first releases with `light-dark()` and `:has()`, the newest features that the widget needs. */
const target = ['chrome123', 'firefox121', 'safari17.5'];
const NOTICE = '/*! MIT. Contains Lit (BSD-3-Clause) and Comlink (Apache-2.0), © Google LLC. */';
const here = (path: string): string => `${import.meta.dirname}/${path}`;

/** Bundles the worker into one classic script. An `es` worker fails on file:// and in sandboxes. */
async function bundleWorker(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: { ...classicScript('worker/main.ts', 'worker.js'), write: false },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/**
 * Provides `virtual:solver`, the text of the inline worker. Modules carry it as a string, because
 * their user's bundler may rewrite any function. The one-file script is its own worker, so it holds
 * the solver once: `src/script.ts` loads that first, and a worker returns before the rest.
 */
const solverPlugin: Plugin = {
  name: 'virtual:solver',
  resolveId: (id) => (id === 'virtual:solver' ? `\0${id}` : undefined),
  async load(id) {
    if (id !== '\0virtual:solver') return;
    const isScript = this.environment.name === 'script';
    const source = isScript ? '`(${wholeScript})()`' : JSON.stringify(await bundleWorker());
    return `export const workerSource = ${source};`;
  },
  renderChunk: (code) => code.replace('RETURN_FROM_SCRIPT()', 'return'),
};

function classicScript(
  entry: string,
  fileName: string,
  output?: Rolldown.OutputOptions,
): BuildEnvironmentOptions {
  return {
    target,
    emptyOutDir: false,
    lib: { entry: here(entry), formats: ['iife'], name: 'unused', fileName: () => fileName },
    rolldownOptions: {
      output: {
        minify: true,
        // Lets the minifier inline constants.
        topLevelVar: false,
        ...output,
        // Without a byte-order mark, a classic script is read in its page's encoding, such as GBK.
        postBanner: `\ufeff${NOTICE}${output?.postBanner ?? ''}`,
      },
    },
  };
}

const packageBuilds: Record<string, BuildEnvironmentOptions> = {
  modules: {
    target,
    minify: false,
    cssMinify: true,
    lib: { entry: ['src/index.ts', 'src/element.ts', 'src/solver.ts'], formats: ['es'] },
    rolldownOptions: {
      external: [/^@?lit/, 'comlink'],
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
  script: classicScript('src/script.ts', 'diamond-puzzle.min.js', {
    // The guard makes a second copy of the script do nothing at all.
    postBanner: 'globalThis.customElements?.get("diamond-puzzle")||function wholeScript(){',
    postFooter: '}();',
  }),
  worker: classicScript('worker/main.ts', 'diamond-puzzle.worker.js'),
  cli: {
    target: 'node20',
    minify: false,
    emptyOutDir: false,
    lib: { entry: 'src/cli/main.ts', formats: ['es'], fileName: 'cli' },
    rolldownOptions: { external: [/^node:/] },
  },
};

export default defineConfig(({ mode }) => ({
  define,
  base: './',
  plugins: [solverPlugin],
  ...(mode === 'package' && {
    environments: Object.fromEntries(
      Object.entries(packageBuilds).map(([name, build]) => [name, { consumer: 'client', build }]),
    ),
    builder: {
      async buildApp(builder) {
        for (const name in packageBuilds) await builder.build(builder.environments[name]);
      },
    },
  }),
  build: {
    target,
    ...(mode === 'site' && {
      outDir: 'site',
      rolldownOptions: { input: ['index.html', 'docs/slides/index.html'] },
    }),
  },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', dir: 'test/unit', testTimeout: 60_000 } },
      {
        extends: true,
        test: {
          name: 'package',
          dir: 'test/package',
          testTimeout: 120_000,
          hookTimeout: 600_000,
          fileParallelism: false,
        },
      },
    ],
  },
}));
