/** A fresh process's first call: `node cold.cjs <solver> <params>`. It reports on descriptor 3, as a day may print. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Day } from '@aoc/core';
import { runDay, type GivenParams, type Result } from '@aoc/core/run';
import { readStandardInput } from '../read';

export interface ColdRun {
  readonly result: Result;
  readonly peakMegabytes: number;
}

/** Linux passes a parent's `maxRSS` on to its child, so there the peak is read from /proc. */
function peakKilobytes(): number {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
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
    peakMegabytes: Math.round(peakKilobytes() / 1024),
  } satisfies ColdRun),
);
