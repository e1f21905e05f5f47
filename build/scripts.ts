import { build, type BuildEnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import packageJson from '../package.json' with { type: 'json' };

export const define = { PACKAGE_VERSION: JSON.stringify(packageJson.version) };

/** The first releases with `light-dark()` and `:has()`, the newest features that the widget needs. */
export const target = ['chrome123', 'firefox121', 'safari17.5'];

export const NOTICE =
  '/*! MIT. May contain Lit (BSD-3-Clause) and Comlink (Apache-2.0), © Google LLC; see licenses.md. */';

/** The name of the function that holds the whole of a script with a `tag`. */
const SCRIPT_FUNCTION = 'wholeScript';

/** Builds one file for a plain `<script>`. If it defines `tag`, a second copy does nothing at all. */
export function classicScript(
  entry: string,
  fileName: string,
  tag?: string,
): BuildEnvironmentOptions {
  // The brackets tell V8 that the function runs at once, or it would parse the script twice.
  const [before, after] = tag
    ? [`globalThis.customElements?.get("${tag}")||(function ${SCRIPT_FUNCTION}(){`, '})();']
    : ['', ''];
  return {
    target,
    emptyOutDir: false,
    lib: {
      entry: `${import.meta.dirname}/../${entry}`,
      formats: ['iife'],
      name: 'unused',
      fileName: () => fileName,
    },
    rolldownOptions: {
      output: {
        minify: true,
        // Lets the minifier inline constants.
        topLevelVar: false,
        // Without a byte-order mark, a classic script is read in its page's encoding, such as GBK.
        postBanner: `\ufeff${NOTICE}${before}`,
        postFooter: after,
      },
    },
  };
}

/** Bundles one file with all that it imports, and gives the code. */
export async function bundle(
  options: BuildEnvironmentOptions,
  plugins: Plugin[] = [],
): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define,
    plugins,
    build: { ...options, write: false },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
