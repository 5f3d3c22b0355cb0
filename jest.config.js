import { spawnSync } from 'node:child_process';
import inspector from 'node:inspector';
import vm from 'node:vm';

// The tests are ES modules, which jest runs only under a flag of Node's. So that a plain `jest` works, from a
// shell or an editor, it starts itself again with that flag.
if (!vm.SourceTextModule && /[\\/]jest(\.js)?$/.test(process.argv[1])) {
  // The debugger's port is for the process that runs the tests.
  inspector.close();
  const flags = [...process.execArgv, '--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const { status } = spawnSync(process.execPath, [...flags, ...process.argv.slice(1)], { stdio: 'inherit' });
  process.exit(status ?? 1);
}

export default {
  roots: ['<rootDir>/packages', '<rootDir>/tools'],
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/tools/test/fixtures/'],
  coveragePathIgnorePatterns: ['/node_modules/', '/test/', '/testkit/'],
  testEnvironment: '<rootDir>/packages/testkit/jest-environment.cjs',
  testTimeout: 120_000,
  // As in TypeScript, `./grid.js` may mean `./grid.ts`.
  moduleNameMapper: { '^(\\..*)\\.js$': ['$1.js', '$1.ts'] },
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: '<rootDir>/tsconfig.base.json' }] },
};
