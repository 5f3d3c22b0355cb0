/** Solutions to part 2 lean on the whole structure, so these moves keep it: an input gets simpler, not shorter. */
import { isPrime } from '@aoc/core';
import { defineShrinker, type Experiment, type Lines, type ModelMove } from '@aoc/core/shrink';
import type { Circuit } from '../src/circuit';
import day from '../src/index';
import { countersIn, inOrder, renamed, withPeriods } from './counter-text';
import type { NamedCounter } from './generate';

const COUNTERS = 4;
const BITS = 12;
/** The least and the greatest primes of 12 bits. */
const LEAST_PERIODS = [2053, 2063, 2069, 2081];
const GREATEST_PERIODS = [4073, 4079, 4091, 4093];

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

/** An input on which the program is right, changed in one way at a time. */
function* changesTo(passing: Lines, circuit: Circuit, failingPeriods: number[]): Iterable<Experiment> {
  const counters = countersIn(circuit);
  for (const [role, namesOf] of Object.entries(ROLES)) {
    const names = [...new Set(counters.flatMap(namesOf))];
    const quoted = names.length <= COUNTERS ? ` (${names.map((name) => `"${name}"`).join(', ')})` : '';
    yield {
      lines: renamed(passing, names),
      ifWrong: `Your own input fails too once only the name${names.length > 1 ? 's' : ''} of ${role}${quoted} ${names.length > 1 ? 'are' : 'is'} changed. The program seems to have a name from your input written in.`,
    };
  }
  for (const lines of [inOrder(passing, circuit), passing.toReversed()])
    yield { lines, ifWrong: 'Your own input fails too once only the order of its lines is changed.' };
  yield {
    lines: withPeriods(passing, circuit, failingPeriods),
    ifWrong: `Your own input fails too once only its counters are rewired, from the periods ${periodsIn(circuit).join(', ')} to ${failingPeriods.join(', ')}.`,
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
    yield* changesTo(passing, passingCircuit, periodsIn(circuit));
  yield {
    lines: failing.toReversed(),
    ifRight: 'The program is right on the same lines in the opposite order.',
  };
  const others = periodsIn(circuit).some((period) => GREATEST_PERIODS.includes(period))
    ? LEAST_PERIODS
    : GREATEST_PERIODS;
  yield {
    lines: withPeriods(failing, circuit, others),
    ifRight: `The program is right on the same circuit with the periods ${others.join(', ')}, so the periods matter.`,
    ifWrong:
      'The program also fails with other periods, and with the lines in the opposite order, so neither is the cause.',
  };
}

export default defineShrinker(day, {
  isTypical,
  moves: [orderLines, lowerPeriods],
  hint: 'Pressing until "rx" gets a low pulse would take years. Look at what feeds "rx", and at the presses in which each input of that module is high.',
  summary,
  experiments,
});
