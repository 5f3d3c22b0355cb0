import fc from 'fast-check';

const QUICK_SEED = 2023;

/** Set by `npm run soak`: each property then runs this long, with a fresh seed. */
const soakSeconds = Number(process.env.AOC_SOAK_SECONDS ?? 0);

/** Checks a property `runs` times from a fixed seed, or for much longer in a soak. */
export function check<T extends unknown[]>(property: fc.IProperty<T>, runs: number): void {
  const replaySeed = process.env.AOC_SEED === undefined ? undefined : Number(process.env.AOC_SEED);
  fc.assert(
    property,
    soakSeconds > 0
      ? { seed: replaySeed, numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: soakSeconds * 1000 }
      : { seed: replaySeed ?? QUICK_SEED, numRuns: Math.ceil(runs) },
  );
}
