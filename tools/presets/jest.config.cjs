const { join } = require('node:path');

/** One configuration for every package: jest runs the tests of the folder it is started in. */
module.exports = {
  rootDir: join(__dirname, '../..'),
  roots: [process.cwd()],
  testMatch: ['**/src/**/*.test.ts'],
  testEnvironment: join(__dirname, 'jest-environment.cjs'),
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: '<rootDir>/tsconfig.base.json' }] },
};
