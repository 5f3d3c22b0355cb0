import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import typescript from 'typescript-eslint';

/** Who may import whom, by the tags that the Nx plugin in `tools` gives each package. */
const ALLOWED_IMPORTS = {
  core: [],
  testkit: ['core', 'diagnose', 'workspace'],
  workspace: ['core', 'calendar'],
  day: ['core', 'helpers'],
  helpers: ['core', 'helpers'],
  calendar: ['core'],
  render: ['core'],
  diagnose: ['core'],
  site: ['core', 'calendar'],
  cli: ['core', 'calendar', 'render', 'diagnose', 'site', 'workspace'],
  web: ['core', 'calendar', 'render', 'workspace'],
  bundle: ['cli', 'workspace'],
  tools: ['core', 'calendar', 'cli', 'site', 'workspace'],
};

const boundaries = (alsoAllowed) => [
  'error',
  {
    checkDynamicDependenciesExceptions: ['@aoc/**'],
    depConstraints: Object.entries(ALLOWED_IMPORTS).map(([kind, allowed]) => ({
      sourceTag: `kind:${kind}`,
      onlyDependOnLibsWithTags: [...allowed, ...alsoAllowed].map((other) => `kind:${other}`),
    })),
  },
];

const TESTS = ['**/*.test.ts', '**/*.browser.ts', '**/test/**'];
/** Our own code. The user's days and helpers are held only to the rules that catch mistakes. */
const OURS = [
  '*.js',
  'tools/**',
  'packages/day[0-9][0-9]/**',
  `packages/{${Object.keys(ALLOWED_IMPORTS).filter((kind) => !/day|helpers/.test(kind))}}/**`,
];
const STYLE_RULES = [
  'no-empty',
  'no-useless-assignment',
  'no-useless-escape',
  'no-case-declarations',
  'no-constant-condition',
  'no-fallthrough',
  'no-unused-vars',
  'no-cond-assign',
];

export default [
  { ignores: ['**/dist', '**/out-tsc', '**/fixtures', '.nx', '.bench', 'coverage', 'inputs'] },
  js.configs.recommended,
  typescript.configs.base,
  typescript.configs.eslintRecommended,
  { plugins: { '@nx': nx }, rules: { '@nx/enforce-module-boundaries': boundaries([]) } },
  {
    ignores: OURS,
    rules: Object.fromEntries([...STYLE_RULES, 'prefer-const', 'no-var'].map((rule) => [rule, 'off'])),
  },

  ...typescript.configs.strict
    .filter(({ files }) => !files)
    .map((config) => ({ ...config, files: OURS.map((glob) => [glob, '**/*.{ts,js,cjs}']) })),
  {
    files: OURS.map((glob) => [glob, '**/*.{ts,js,cjs}']),
    plugins: { imports },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      'imports/no-cycle': ['error', { ignoreExternal: true }],
      'no-duplicate-imports': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    files: OURS.map((glob) => [glob, '**/*.ts']),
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
    files: TESTS.map((glob) => [glob, '**/*.ts']),
    rules: { '@nx/enforce-module-boundaries': boundaries(['testkit']) },
  },
  {
    // tsc checks these files' names and types, through their JSDoc.
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off', 'no-undef': 'off' },
  },
  { files: ['*.js', 'packages/web/*.js'], rules: { 'no-undef': 'off' } },
];
