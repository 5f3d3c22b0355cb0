/** What the workbench asks about a ghost's stops: the steps at which it stands on a goal. */
import type { Schedule } from '../src/general/schedule';

/** Whether the stops are period, 2 × period, 3 × period… and nothing else. */
export function stopsAtMultiplesOnly({ leadIn, period, stops }: Schedule): boolean {
  return stops.length === 1 && [...leadIn, ...stops].every((stop, index) => stop === (index + 1) * period);
}

export function firstStops({ leadIn, stops, period }: Schedule, most: number): number[] {
  const listed = leadIn.slice(0, most);
  for (let index = 0; stops.length > 0 && listed.length < most; index++)
    listed.push(stops[index % stops.length] + period * Math.floor(index / stops.length));
  return listed;
}
