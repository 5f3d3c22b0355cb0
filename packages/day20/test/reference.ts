import { defineReference, groups, malformed, records, tooBig } from '@aoc/testkit/reference';

type Modules = Map<string, { kind: string; outputs: string[] }>;
type Pulse = [from: string, high: boolean, to: string];

/** The flip-flops that are on, and as "from>to" the inputs that conjunctions remember as high. */
type State = Set<string>;

function parse(lines: string[]): Modules {
  const modules: Modules = new Map();
  for (const line of records(lines)) {
    const [kind, name, outputs] = groups(line, /^([%&]?) ?([a-z\d]+) ?-> ?([a-z\d]+(?: ?, ?[a-z\d]+)*)$/i);
    if (modules.has(name) || (kind === '') !== (name === 'broadcaster')) malformed();
    modules.set(name, { kind, outputs: outputs.split(/ ?, ?/) });
  }
  return modules.has('broadcaster') ? modules : malformed();
}

const spell = (state: State): string => [...state].sort().join();

/** Whether pulses to this module can run round a loop of modules that answer every pulse. */
function echoes(modules: Modules, name: string, path: string[] = []): boolean {
  const module = modules.get(name);
  if (!module || module.kind === '%') return false;
  return path.includes(name) || module.outputs.some((next) => echoes(modules, next, [...path, name]));
}

/** Every pulse of one press, or nothing if it never settles. */
function press(modules: Modules, state: State): Pulse[] | undefined {
  const pulses: Pulse[] = [['', false, 'broadcaster']];
  const seen = new Set<string>();
  for (let next = 0; next < pulses.length; next++) {
    const [from, high, to] = pulses[next];
    if (next > 150) {
      const moment = `${spell(state)} ${pulses.slice(next).join()}`;
      if (seen.has(moment) || echoes(modules, to)) return undefined;
      if (next > 400) tooBig();
      seen.add(moment);
    }
    const module = modules.get(to);
    if (!module || (module.kind === '%' && high)) continue;
    let sent = high;
    if (module.kind === '%') {
      sent = !state.delete(to);
      if (sent) state.add(to);
    } else if (module.kind === '&') {
      state[high ? 'add' : 'delete'](`${from}>${to}`);
      sent = [...modules].some(([name, { outputs }]) => outputs.includes(to) && !state.has(`${name}>${to}`));
    }
    for (const output of module.outputs) pulses.push([to, sent, output]);
  }
  return pulses;
}

export default defineReference({
  parse,
  part1(modules, { presses }) {
    const state: State = new Set();
    const counts = [0n, 0n];
    for (let done = 0n; done < presses; done++) {
      const pulses = press(modules, state);
      if (!pulses) return 'none';
      for (const [, high] of pulses) counts[Number(high)]++;
    }
    return counts[0] * counts[1];
  },
  part2(modules) {
    const state: State = new Set();
    const seen = new Set<string>();
    if (![...modules.values()].some(({ outputs }) => outputs.includes('rx'))) return 'none';
    while (!seen.has(spell(state))) {
      if (seen.add(spell(state)).size > (modules.size > 40 ? 0 : 400)) tooBig();
      const pulses = press(modules, state);
      if (!pulses) return 'none';
      if (pulses.some(([, high, to]) => to === 'rx' && !high)) return seen.size;
    }
    return 'none';
  },
});
