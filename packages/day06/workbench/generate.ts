import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';

export interface Race {
  readonly time: bigint;
  readonly record: bigint;
}

/** Each column is right-aligned, three spaces from the one before. */
export function sheet(races: Race[]): string {
  const row = (label: string, field: keyof Race): string =>
    races.reduce((line, race) => {
      const width = Math.max(String(race.time).length, String(race.record).length);
      return line + String(race[field]).padStart(width + 3);
    }, label.padEnd('Distance:'.length));
  return joinLines([row('Time:', 'time'), row('Distance:', 'record')]);
}

/** The record is below the best distance, and now and then one that a hold ties exactly. */
function typicalRace(random: Random): Race {
  const time = random.integer(35, 99);
  const hold = random.integer(Math.ceil(time / 8), Math.floor(time / 2) - 2);
  const record = hold * (time - hold) - (random.chance(0.2) ? 0 : random.integer(1, 9));
  return { time: BigInt(time), record: BigInt(record) };
}

export function canBeWon({ time, record }: Race): boolean {
  return (time / 2n) * (time - time / 2n) > record;
}

/** Whether the joined race can be won, with a record that a double holds. */
export function joinsWell(races: Race[]): boolean {
  const time = BigInt(races.map((race) => race.time).join(''));
  const record = BigInt(races.map((race) => race.record).join(''));
  return record < 10n ** 15n && canBeWon({ time, record });
}

/** A record within one of what some hold travels, often the best hold, at sizes where doubles fail. */
function trickyRace(random: Random): Race {
  const digits = (count: number): bigint => BigInt(random.word(count, '0123456789'));
  const length = random.pick([1, 1, 2, 2, 2, 3, 8, 8, 9, 16, 25, 45]);
  const time = digits(length);
  const hold = random.chance(0.15) ? time / 2n : digits(length) % (time + 1n);
  const record = hold * (time - hold) + BigInt(random.integer(-1, 1));
  return { time, record: record < 0n ? 0n : record };
}

export default defineGenerator({
  scales: {
    min: 0.25,
    max: 1,
    why: 'there is at least one race, and with more than four the joined race outgrows the numbers of ordinary programs',
  },

  typical(random, scale) {
    for (;;) {
      const races = times(scaledCount(4, scale), () => typicalRace(random));
      if (joinsWell(races)) return sheet(races);
    }
  },

  tricky: (random) => sheet(times(random.integer(1, 4), () => trickyRace(random))),
});
