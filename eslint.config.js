import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import typescript from 'typescript-eslint';
// Which of our packages may import which, and what their tests may import besides. docs/architecture.md draws it.
import IMPORTS from './tools/imports.json' with { type: 'json' };

const boundaries = (more) => [
  'error',
  {
    checkDynamicDependenciesExceptions: ['@aoc/**'],
    depConstraints: Object.entries(IMPORTS.source).map(([name, allowed]) => ({
      sourceTag: `kind:${name.replace('NN', '')}`,
      onlyDependOnLibsWithTags: [...allowed, ...(more[name] ?? [])].map((other) => `kind:${other}`),
    })),
  },
];

const TESTS = ['**/*.test.ts', '**/*.browser.ts', '**/test/**'];
/** Our own code. The user's days and helpers may import anything, and are held only to the rules that catch mistakes. */
const OURS = [
  '*.config.js',
  'tools/**',
  ...Object.keys(IMPORTS.source).map((name) => `packages/${name.replace('NN', '[0-9][0-9]')}/**`),
];
const MISTAKES = [
  'for-direction',
  'no-constant-binary-expression',
  'no-dupe-else-if',
  'no-duplicate-case',
  'no-loss-of-precision',
  'no-self-assign',
  'use-isnan',
];
const OUR_CODE = OURS.map((glob) => [glob, '**/*.{ts,js,cjs}']);
const OUR_TYPESCRIPT = OURS.map((glob) => [glob, '**/*.ts']);

export default [
  {
    ignores: [
      'dist',
      'packages/*/dist',
      '**/out-tsc',
      'tools/test/fixtures',
      '.nx',
      '.bench',
      'coverage',
      'inputs',
    ],
  },
  typescript.configs.base,
  {
    files: ['**/*.{ts,tsx,mts,cts,js,mjs,cjs}'],
    ignores: OURS,
    linterOptions: { reportUnusedDisableDirectives: 'off' },
    rules: Object.fromEntries(MISTAKES.map((rule) => [rule, 'error'])),
  },

  ...[js.configs.recommended, ...typescript.configs.strict].map((config) => ({
    ...config,
    files: config.files ? OUR_TYPESCRIPT : OUR_CODE,
  })),
  {
    files: OUR_CODE,
    plugins: { '@nx': nx, imports },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      '@nx/enforce-module-boundaries': boundaries({}),
      'imports/no-cycle': ['error', { ignoreExternal: true }],
      'no-duplicate-imports': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    files: OUR_TYPESCRIPT,
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'Program > VariableDeclaration[kind!="const"]', message: 'No global mutable state.' },
      ],
    },
  },
  {
    files: ['packages/day[0-9][0-9]/src/general/**/*.ts'],
    rules: { 'no-restricted-imports': ['error', '../index'] },
  },
  {
    files: OURS.flatMap((ours) => TESTS.map((test) => [ours, test, '**/*.ts'])),
    rules: { '@nx/enforce-module-boundaries': boundaries(IMPORTS.tests) },
  },
  {
    // tsc checks these files' names and types, through their JSDoc.
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off', 'no-undef': 'off' },
  },
  { files: ['*.js', 'packages/web/*.js'], rules: { 'no-undef': 'off' } },
];
