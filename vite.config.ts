import { build, type BuildEnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import { defineConfig } from 'vitest/config';
import packageJson from './package.json' with { type: 'json' };

const define = { PACKAGE_VERSION: JSON.stringify(packageJson.version) };
/** The first releases with `light-dark()`, the newest feature that the widget needs. */
const target = ['chrome123', 'firefox120', 'safari17.5'];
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

/** Provides `virtual:solver`: the worker's source, and the same solver for the page's thread. */
function solverPlugin(): Plugin {
  const id = 'virtual:solver';
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    async load(source) {
      if (source !== `\0${id}`) return;
      const code = await bundleWorker();
      // The one-file script holds the solver once, and reads the worker's source off that function.
      // A module cannot: its user's bundler may rewrite the function to need outside helpers.
      return this.environment.name === 'script'
        ? `export function serve(self) {${code}}
           export const workerSource = '(' + serve + ')(self)';`
        : `export { serve } from ${JSON.stringify(here('worker/service.ts'))};
           export const workerSource = ${JSON.stringify(code)};`;
    },
  };
}

function classicScript(entry: string, fileName: string, guard?: string): BuildEnvironmentOptions {
  return {
    target,
    emptyOutDir: false,
    lib: { entry: here(entry), formats: ['iife'], name: 'unused', fileName: () => fileName },
    rolldownOptions: {
      output: { minify: true, postBanner: guard && `if(${guard}){`, postFooter: guard && '}' },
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
      external: [/^lit/, 'comlink'],
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
  // The guard makes a second copy of the script do nothing at all.
  script: classicScript(
    'src/script.ts',
    'diamond-puzzle.min.js',
    'globalThis.customElements&&!customElements.get("diamond-puzzle")',
  ),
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
  plugins: [solverPlugin()],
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
