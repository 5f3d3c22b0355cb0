import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { waysToWin } from '../src/index';

/** A race with numbers to compute with, where the solver keeps the digits as written. */
export interface NumericRace {
  readonly time: bigint;
  readonly record: bigint;
}

/** Each column is right-aligned, three spaces from the one before. */
export function sheet(races: NumericRace[]): string {
  const row = (label: string, field: keyof NumericRace): string =>
    races.reduce((line, race) => {
      const width = Math.max(String(race.time).length, String(race.record).length);
      return line + String(race[field]).padStart(width + 3);
    }, label.padEnd('Distance:'.length));
  return joinLines([row('Time:', 'time'), row('Distance:', 'record')]);
}

/** The record is below the best distance, and now and then one that a hold ties exactly. */
function typicalRace(random: Random): NumericRace {
  const time = random.integer(35, 99);
  const hold = random.integer(Math.ceil(time / 8), Math.floor(time / 2) - 2);
  const record = hold * (time - hold) - (random.chance(0.2) ? 0 : random.integer(1, 9));
  return { time: BigInt(time), record: BigInt(record) };
}

export function canBeWon({ time, record }: NumericRace): boolean {
  return waysToWin({ time: String(time), record: String(record) }) > 0n;
}

/** Whether the joined race can be won, with a record that a double holds. */
export function joinsWell(races: NumericRace[]): boolean {
  const time = BigInt(races.map((race) => race.time).join(''));
  const record = BigInt(races.map((race) => race.record).join(''));
  return record < 10n ** 15n && canBeWon({ time, record });
}

/** A brute force tries every hold of the joined race, so a level sets that race's time. The last is of real size. */
const joinedTimeAt = (level: number): number => 5000 << (2 * (level - 1));

/** Four races, as in real inputs, whose times of one or two digits join to about this one. */
function racesJoiningTo(random: Random, joinedTime: number): NumericRace[] {
  for (;;) {
    const digits = [...String(random.integer(0.8 * joinedTime, 1.2 * joinedTime))];
    const parts = times(4, (race) => Number(digits.splice(0, digits.length > 4 - race ? 2 : 1).join('')));
    // A part with a leading zero would lose it, and a very short race has no record to beat.
    if (parts.some((time) => time < 4) || Number(parts.join('')) < 0.8 * joinedTime) continue;
    const races = parts.map((time): NumericRace => {
      const hold = random.integer(1, Math.floor(time / 2) - 1);
      return { time: BigInt(time), record: BigInt(hold * (time - hold) - random.integer(0, 1)) };
    });
    if (joinsWell(races)) return races;
  }
}

/** A record within one of what some hold travels, often the best hold, at sizes where doubles fail. */
function trickyRace(random: Random): NumericRace {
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

  graded: {
    levels: 8,
    make: (random, level) => sheet(racesJoiningTo(random, joinedTimeAt(level))),
    describe: (level) => `a time of about ${joinedTimeAt(level).toLocaleString('en')} in part 2`,
  },

  tricky: (random) => sheet(times(random.integer(1, 4), () => trickyRace(random))),
});
