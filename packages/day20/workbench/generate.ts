import { isPrime } from '@aoc/core';
import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';

interface Module {
  kind: string;
  readonly name: string;
  readonly outputs: string[];
}

export interface NamedCounter {
  readonly bits: readonly string[];
  readonly gate: string;
  readonly inverter: string;
  readonly hub: string;
  /** Odd, with a binary digit for each bit. */
  readonly period: number;
}

export function counterModules({ bits, gate, inverter, hub, period }: NamedCounter): Module[] {
  const isOne = (place: number): boolean => Math.floor(period / 2 ** place) % 2 === 1;
  const flipFlops = bits.map((name, place) => ({
    kind: '%',
    name,
    outputs: [...bits.slice(place + 1, place + 2), ...(isOne(place) ? [gate] : [])],
  }));
  const resets = bits.filter((_, place) => place === 0 || !isOne(place));
  return [
    ...flipFlops,
    { kind: '&', name: gate, outputs: [...resets, inverter] },
    { kind: '&', name: inverter, outputs: [hub] },
  ];
}

/** Counters with these odd periods, each through an inverter into the hub before `rx`. */
export function counterCircuit(periods: readonly number[], newName: () => string): Module[] {
  const hub = newName();
  const counters = periods.map((period) => {
    const bits = times(period.toString(2).length, newName);
    return { bits, gate: newName(), inverter: newName(), hub, period };
  });
  return [
    { kind: '', name: 'broadcaster', outputs: counters.map(({ bits }) => bits[0]) },
    { kind: '&', name: hub, outputs: ['rx'] },
    ...counters.flatMap(counterModules),
  ];
}

export const spellModule = ({ kind, name, outputs }: Module): string =>
  `${kind}${name} -> ${outputs.join(', ')}`;

export function write(random: Random, modules: readonly Module[]): string {
  return joinLines(
    random
      .shuffled(modules)
      .map((module) => spellModule({ ...module, outputs: random.shuffled(module.outputs) })),
  );
}

function namer(random: Random): () => string {
  const letters = [...'bcdfghjklmnpqrstvxz'];
  const names = random.shuffled(
    letters.flatMap((first) => letters.map((second) => first + second)).filter((name) => name !== 'rx'),
  );
  let used = 0;
  return () => names[used++];
}

/** Counters with a wire or two changed, so that they nearly fit the plan. */
function alteredCounters(random: Random): Module[] {
  const newName = namer(random);
  const modules = counterCircuit(
    times(random.integer(1, 3), () => 2 * random.integer(0, 5) + 1),
    newName,
  );
  for (let changes = random.integer(0, 2); changes > 0; changes--) {
    const module = random.pick(modules);
    const wire = random.integer(0, module.outputs.length - 1);
    const change = random.integer(0, 5);
    if (change === 0) module.outputs.push(random.pick(modules).name);
    else if (change === 1) module.outputs[wire] = random.pick(modules).name;
    else if (change === 2 && module.outputs.length > 1) module.outputs.splice(wire, 1);
    else if (change === 3 && module.kind !== '') module.kind = module.kind === '%' ? '&' : '%';
    else {
      // Modules put into a wire shift its pulses to later waves.
      for (let added = random.integer(1, 2); added > 0; added--) {
        const name = newName();
        modules.push({ kind: random.pick('&&&%'), name, outputs: [module.outputs[wire]] });
        module.outputs[wire] = name;
      }
    }
  }
  return modules;
}

/** A few groups of modules wired at random, mostly forwards, that meet in one conjunction. */
function tangles(random: Random): Module[] {
  const newName = namer(random);
  const hub = newName();
  const groups = times(random.integer(1, 3), () => times(random.integer(1, 4), newName));
  const modules = groups.flatMap((group) =>
    group.map((name, index) => {
      const onward = [...group.slice(index + 1), hub];
      const more = times(random.integer(0, 2), () => random.pick(random.chance(0.2) ? group : onward));
      return { kind: random.pick('%%&'), name, outputs: [onward[0], ...more] };
    }),
  );
  const starts = groups.flatMap((group) =>
    random.chance(0.2) ? [group[0], random.pick(group)] : [group[0]],
  );
  const end = { kind: random.pick('&&&&%'), name: hub, outputs: [random.chance(0.9) ? 'rx' : 'out'] };
  return [{ kind: '', name: 'broadcaster', outputs: starts }, end, ...modules];
}

export default defineGenerator({
  scales: {
    min: 1,
    max: 6,
    why: 'a real circuit has four 12-bit counters, and its two-letter names last for 24',
  },
  typical(random, scale) {
    const count = scaledCount(4, scale, 4);
    const primes = times(396, (index) => 3700 + index).filter(isPrime);
    return write(random, counterCircuit(random.shuffled(primes).slice(0, count), namer(random)));
  },
  tricky: (random) => write(random, random.chance(0.5) ? alteredCounters(random) : tangles(random)),
});
