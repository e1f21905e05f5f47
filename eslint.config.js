import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each layer may import: other layers, then packages. Imports never point back. */
const LAYERS = {
  'src/locales': [['core'], []],
  'src/core': [['locales'], []],
  'src/search': [['core', 'locales'], []],
  'src/drawing': [['search', 'core'], []],
  'src/batch': [['core'], []],
  'src/judge': [['batch', 'search', 'core', 'locales'], []],
  'src/model': [['judge', 'batch', 'search', 'core'], []],
  'src/cli': [['judge', 'batch', 'drawing', 'search', 'core', 'locales'], ['node:']],
  worker: [['judge', 'batch', 'drawing', 'search', 'core'], ['comlink']],
  'src/client': [['worker', 'batch', 'core'], ['comlink']],
  'src/ui': [
    ['client', 'worker', 'model', 'judge', 'batch', 'drawing', 'search', 'core', 'locales'],
    ['lit', '@lit/task'],
  ],
  'src/loaders': [['ui', 'client', 'worker', 'locales'], ['virtual:']],
  'src/site': [
    ['ui', 'model', 'search', 'core', 'locales'],
    ['lit', 'reveal.js'],
  ],
};

const boundaries = Object.entries(LAYERS).map(([folder, [layers, packages]]) => {
  const closed = Object.keys(LAYERS)
    .filter((other) => other !== folder)
    .map((other) => other.replace('src/', ''))
    .filter((other) => !layers.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(src/)?(${closed.join('|')})/`,
      message: `${folder} may import only these layers: ${layers.join(', ') || 'none'}.`,
    },
    {
      regex: `^(?!${['\\.', ...packages].join('|')})`,
      message: `${folder} may import only these packages: ${packages.join(', ') || 'none'}.`,
    },
  ];
  return {
    files: [`${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['dist', 'site'] },
  js.configs.recommended,
  {
    files: ['{src,worker}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Jobs are async generators whether or not they wait for anything.
      '@typescript-eslint/require-await': 'off',
      // Telling text from binary is a matter of control characters.
      'no-control-regex': 'off',
    },
  },
  { files: ['*.ts', 'build/*.ts'], extends: [typescript.configs.recommended] },
  { files: ['src/ui/**/*.ts'], extends: [lit.configs['flat/recommended'], wc['flat/recommended']] },
  boundaries,
  {
    files: ['src/{core,search,drawing,batch,judge,locales,model}/**', 'worker/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
);
