/** A fresh process's first call: `node cold.cjs <solver> <params>`. It reports on descriptor 3, as a day may print. */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Day } from '@aoc/core';
import { runDay, type GivenParams, type Result } from '@aoc/core/run';
import { readStandardInput } from '../read';

export interface ColdRun {
  readonly result: Result;
  readonly peakMegabytes: number;
}

const [solver, params] = process.argv.slice(2);
const { default: day } = createRequire(solver)(solver) as { default: Day };
const result = runDay(day, readStandardInput(true) ?? '', {
  params: JSON.parse(params) as GivenParams,
});
writeFileSync(
  3,
  JSON.stringify({
    result,
    peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  } satisfies ColdRun),
);
