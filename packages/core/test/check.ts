import fc from 'fast-check';

// As in testkit, which core cannot import: the seed is fixed, except in a soak. Core has many more properties than a day.
const { AOC_SOAK_SECONDS, AOC_SEED } = process.env;
const soak = AOC_SOAK_SECONDS && {
  seed: undefined,
  numRuns: 2 ** 53 - 1,
  interruptAfterTimeLimit: AOC_SOAK_SECONDS * 300,
};

export const check = (...property) =>
  fc.assert(fc.property(...property), {
    seed: 2023,
    numRuns: 300,
    ...soak,
    ...(AOC_SEED && { seed: Number(AOC_SEED) }),
  });
