import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import typescript from 'typescript-eslint';

/** Who may import whom, by the tags that the Nx plugin in `tools` gives each package. */
const ALLOWED_IMPORTS = {
  core: [],
  testkit: ['core', 'diagnose'],
  day: ['core'],
  calendar: ['core', 'day'],
  render: ['core'],
  diagnose: ['core'],
  site: ['core'],
  cli: ['core', 'calendar', 'render', 'diagnose', 'site'],
  web: ['core', 'calendar', 'render'],
  tools: [],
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

const TESTS = ['**/*.test.ts', '**/*.browser.ts', '**/src/testing/**'];

export default [
  { ignores: ['**/dist', '.nx', 'inputs'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': boundaries([]),
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: ['error', 'smart'],
      'no-restricted-syntax': [
        'error',
        { selector: 'Program > VariableDeclaration[kind!="const"]', message: 'No global mutable state.' },
      ],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: [...TESTS, 'packages/*/src/reference.ts'],
    rules: { '@nx/enforce-module-boundaries': boundaries(['testkit']) },
  },
  { files: TESTS, rules: { 'no-restricted-syntax': 'off' } },
  {
    // tsc checks these files' names and types, through their JSDoc.
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off', 'no-undef': 'off' },
  },
];
