/** Solutions to part 2 lean on the whole structure, so these moves keep it: an input gets simpler, not shorter. */
import { isPrime, maxBy, times } from '@aoc/core';
import { defineShrinker, type Experiment, type Lines, type ModelMove } from '@aoc/core/shrink';
import type { Circuit } from '../src/circuit';
import day from '../src/index';
import { countersIn, inOrder, renamed, withPeriods } from './counter-text';
import type { NamedCounter } from './generate';

const COUNTERS = 4;
const BITS = 12;
const PRIMES = times(2 ** (BITS - 1), (index) => 2 ** (BITS - 1) + index).filter(isPrime);
const LEAST_PERIODS = PRIMES.slice(0, COUNTERS);

/** The modules whose names a program may have written in, the likeliest first. */
const ROLES: Readonly<Record<string, (counter: NamedCounter) => readonly string[]>> = {
  'the conjunction before "rx"': ({ hub }) => [hub],
  'the modules that feed the conjunction before "rx"': ({ inverter }) => [inverter],
  'the conjunctions that reset the counters': ({ gate }) => [gate],
  'the flip-flops': ({ bits }) => bits,
};

const periodsIn = (circuit: Circuit): number[] => countersIn(circuit).map(({ period }) => period);

function isTypical(lines: Lines, circuit: Circuit): boolean {
  if (!lines.every((line) => /^(broadcaster|[%&][a-z]{2}) -> [a-z]{2}(, [a-z]{2})*$/.test(line)))
    return false;
  const counters = countersIn(circuit);
  return (
    counters.length === COUNTERS &&
    counters.every(({ bits, period }) => bits.length === BITS && isPrime(period)) &&
    new Set(counters.map(({ period }) => period)).size === COUNTERS
  );
}

const orderLines: ModelMove<Circuit> = (lines, circuit) =>
  isTypical(lines, circuit) ? [inOrder(lines, circuit)] : [];

const lowerPeriods: ModelMove<Circuit> = function* (lines, circuit) {
  if (!isTypical(lines, circuit)) return;
  const periods = periodsIn(circuit);
  if (periods.some((period) => !LEAST_PERIODS.includes(period)))
    yield withPeriods(lines, circuit, LEAST_PERIODS);
  for (const [index, period] of periods.entries()) {
    for (const lower of LEAST_PERIODS)
      if (lower < period) yield withPeriods(lines, circuit, periods.with(index, lower));
  }
};

function summary(_: Lines, circuit: Circuit): string {
  const counters = countersIn(circuit);
  if (counters.length === 0) return 'A circuit that is not made of binary counters.';
  const periods = counters.map(({ inverter, period }) => `"${inverter}" every ${period} presses`);
  return `Rows of flip-flops count the presses. "${counters[0].hub}", the conjunction before "rx", gets a high pulse from ${periods.join(', ')}.`;
}

/**
 * Other periods with as many ones in binary, and as far off as can be. They need as many wires, so no line gets
 * longer or shorter than any was.
 */
function twinsOf(periods: readonly number[]): number[] {
  const ones = (period: number): number => period.toString(2).replaceAll('0', '').length;
  const twins: number[] = [];
  for (const period of periods) {
    const alike = PRIMES.filter(
      (prime) => ones(prime) === ones(period) && ![...periods, ...twins].includes(prime),
    );
    twins.push(alike.length > 0 ? maxBy(alike, (prime) => Math.abs(prime - period)) : period);
  }
  return twins;
}

/** The same circuit with its own periods and with their twins. Both are written afresh, so that nothing else differs. */
function rewirings(lines: Lines, circuit: Circuit): { lines: Lines; periods: string }[] {
  return [periodsIn(circuit), twinsOf(periodsIn(circuit))].map((periods) => ({
    lines: withPeriods(lines, circuit, periods),
    periods: periods.join(', '),
  }));
}

/** An input on which the program is right, changed in one way at a time. */
function* changesTo(passing: Lines, circuit: Circuit): Iterable<Experiment> {
  const counters = countersIn(circuit);
  for (const [role, namesOf] of Object.entries(ROLES)) {
    const names = [...new Set(counters.flatMap(namesOf))];
    const quoted = names.length <= COUNTERS ? ` (${names.map((name) => `"${name}"`).join(', ')})` : '';
    yield {
      failing: renamed(passing, names),
      passing,
      cause: `Your own input fails too once only the name${names.length > 1 ? 's' : ''} of ${role}${quoted} ${names.length > 1 ? 'are' : 'is'} changed. The program seems to have a name from your input written in.`,
    };
  }
  for (const failing of [inOrder(passing, circuit), passing.toReversed()])
    yield {
      failing,
      passing,
      cause: 'Your own input fails too once only the order of its lines is changed.',
    };
  const [own, twin] = rewirings(passing, circuit);
  yield {
    failing: twin.lines,
    passing: own.lines,
    cause: `Your own input fails too once only its counters are rewired, from the periods ${own.periods} to ${twin.periods}.`,
  };
}

function* experiments(
  failing: Lines,
  passing: Lines | undefined,
  circuit: Circuit,
  passingCircuit?: Circuit,
): Iterable<Experiment> {
  if (!isTypical(failing, circuit)) return;
  if (passing && passingCircuit && isTypical(passing, passingCircuit))
    yield* changesTo(passing, passingCircuit);
  yield {
    failing,
    passing: failing.toReversed(),
    cause: 'The program is right on the same lines in the opposite order.',
  };
  const [own, twin] = rewirings(failing, circuit);
  yield {
    failing: own.lines,
    passing: twin.lines,
    cause: `The program is right on the same circuit with the periods ${twin.periods}, so the periods matter.`,
  };
}

export default defineShrinker(day, {
  isTypical,
  moves: [orderLines, lowerPeriods],
  hint: 'Pressing until "rx" gets a low pulse would take years. Look at what feeds "rx", and at the presses in which each input of that module is high.',
  summary,
  experiments,
});
