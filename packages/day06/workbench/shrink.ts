import {
  defineShrinker,
  smallerValues,
  withoutStretches,
  type Lines,
  type ModelMove,
} from '@aoc/core/shrink';
import day, { type Race } from '../src/index';
import { canBeWon, joinsWell, sheet, type NumericRace } from './generate';

const numeric = ({ time, record }: Race): NumericRace => ({ time: BigInt(time), record: BigInt(record) });

const written = (races: NumericRace[]): Lines => sheet(races).trimEnd().split('\n');

function isTypical(lines: Lines, model: readonly Race[]): boolean {
  const races = model.map(numeric);
  return (
    races.length <= 4 &&
    written(races).join('\n') === lines.join('\n') &&
    races.every((race) => race.time < 100n && race.record > 0n && canBeWon(race)) &&
    joinsWell(races)
  );
}

function* smallerRaces({ time, record }: NumericRace): Iterable<NumericRace> {
  for (const shorter of smallerValues(time, 3n)) {
    // A hold of 1 ties the first of these, so a tie can outlast a change of time.
    for (const lower of [shorter - 1n, 1n, record])
      if (lower <= record) yield { time: shorter, record: lower };
  }
  for (const lower of smallerValues(record)) yield { time, record: lower };
}

const simplerRaces: ModelMove<Race[]> = function* (_, model) {
  const races = model.map(numeric);
  for (const fewer of withoutStretches(races)) yield written(fewer);
  for (const [index, race] of races.entries()) {
    for (const smaller of smallerRaces(race)) yield written(races.with(index, smaller));
  }
};

export default defineShrinker(day, {
  isTypical,
  moves: [simplerRaces],
  hint: 'Sketch the distance against the time that the button is held. Where on that curve do the winning holds lie, and how few must you find to count them all?',
  size: { usual: '4 races', of: (_, races) => `${races.length} races` },
});
