/** All the steps at which one walk stands on a goal: its stops. */
export interface Schedule {
  /** The stops before `cycleStart`, rising. They do not come back. */
  readonly leadIn: readonly number[];
  readonly cycleStart: number;
  readonly period: number;
  /** The stops of the first cycle, rising. Each comes back after every `period` steps. */
  readonly stops: readonly number[];
}

/** The same schedule with its shortest period, which may be far less than the walk's own. */
export function shortened(schedule: Schedule): Schedule {
  let shortest = schedule;
  // A cycle that is several copies of a shorter one is also a prime number of copies of one.
  for (let prime = 2, rest = schedule.stops.length; rest > 1; prime++) {
    for (; rest % prime === 0; rest /= prime) shortest = oneOfCopies(shortest, prime) ?? shortest;
  }
  return shortest;
}

/** The schedule with a cycle this many times shorter, if that has the same stops. */
function oneOfCopies(schedule: Schedule, copies: number): Schedule | undefined {
  const { stops } = schedule;
  const count = stops.length / copies;
  const period = schedule.period / copies;
  const repeats = stops.every((stop, index) => index < count || stop === stops[index - count] + period);
  return repeats && schedule.period % copies === 0
    ? { ...schedule, period, stops: stops.slice(0, count) }
    : undefined;
}

export function stopsAt({ leadIn, cycleStart, period, stops }: Schedule, step: number): boolean {
  if (step < cycleStart) return includes(leadIn, step);
  return includes(stops, cycleStart + ((step - cycleStart) % period));
}

/** Whether the stops are period, 2 × period, 3 × period… and nothing else: what an LCM takes for granted. */
export function stopsExactlyAtWholePeriods({ leadIn, period, stops }: Schedule): boolean {
  return (
    stops.length === 1 &&
    stops[0] === (leadIn.length + 1) * period &&
    leadIn.every((stop, index) => stop === (index + 1) * period)
  );
}

function includes(rising: readonly number[], value: number): boolean {
  let low = 0;
  for (let high = rising.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (rising[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low < rising.length && rising[low] === value;
}
