import { build, Visitor, type BuildEnvironmentOptions, type Plugin, type Rolldown } from 'vite';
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

/** Takes the indentation out of Lit templates, which a minifier leaves alone. */
const templatePlugin: Plugin = {
  name: 'unindent-templates',
  transform(code, id) {
    if (this.environment.name !== 'script' || !/\/src\/ui\/.*\.ts$/.test(id)) return;
    const spans: [number, number][] = [];
    new Visitor({
      TaggedTemplateExpression: ({ quasi }) =>
        void spans.push(...quasi.quasis.map(({ start, end }): [number, number] => [start, end])),
    }).visit(this.parse(code));
    return spans
      .sort(([one], [other]) => other - one)
      .reduce((text, [start, end]) => {
        const squeezed = text
          .slice(start, end)
          .replace(/\s*\n\s*(>?)/g, (_, close) => close || ' ');
        return text.slice(0, start) + squeezed + text.slice(end);
      }, code);
  },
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

/**
 * Frequent member names that the one-file script may shorten. None is public, is looked up by a
 * string, or crosses to the worker, which may be a file from another of these builds.
 */
const INTERNAL_NAMES = `
  about addBad added advance ask askedView atLineStart attach branches byHand canRedo centre centres
  choose colours conclude convert distanceOf dotSize explains faces findings game guesses headKeys
  headLength headOf inBrackets isAnswered isAsking isCancelled isConvincing isEmpty isFull isMain isOff
  isOpen isPlaying isPressed isRight isRunning isShowing isSteady isTooLong jobOptions layerStarts
  longSearch noticeOnce outcome pathFrom pickable pickToSwap playback played player playLabel
  positionOf prepare ranking rankOf renderSwapButton reportFaults ringStarts route say scene setup
  setUp solveRank stepLayer swapAdvice swappable tag tailKeys tailLength tailOf ticker tileRadius
  tokens typed unclosed work
`;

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
  script: classicScript('src/script.ts', 'diamond-puzzle.min.js', {
    minify: {
      mangleProps: { include: RegExp(`^(${INTERNAL_NAMES.trim().split(/\s+/).join('|')})$`) },
    },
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
  plugins: [solverPlugin, templatePlugin],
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
