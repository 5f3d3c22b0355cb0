import type { Solution } from '@aoc/testkit';

interface Module {
  readonly kind: string;
  readonly outputs: string[];
  readonly memory: Map<string, boolean>;
  isOn: boolean;
}

type Listener = (from: string, to: string, isHigh: boolean) => void;

function press(modules: Map<string, Module>, listen: Listener): void {
  const queue = [{ from: 'button', to: 'broadcaster', isHigh: false }];
  for (const { from, to, isHigh } of queue) {
    listen(from, to, isHigh);
    const module = modules.get(to);
    if (!module || (module.kind === '%' && isHigh)) continue;
    if (module.kind === '%') module.isOn = !module.isOn;
    if (module.kind === '&') {
      module.memory.set(from, isHigh);
      module.isOn = false;
      for (const held of module.memory.values()) module.isOn ||= !held;
    }
    for (const output of module.outputs) queue.push({ from: to, to: output, isHigh: module.isOn });
  }
}

export const solution: Solution = (text, part, fault) => {
  const modules = new Map<string, Module>();
  for (const line of text.trim().split('\n')) {
    const [name, outputs] = line.replace(/^[%&]/, '').split(' -> ');
    modules.set(name, { kind: line[0], outputs: outputs.split(', '), memory: new Map(), isOn: false });
  }
  for (const [name, { outputs }] of modules)
    for (const output of outputs) modules.get(output)?.memory.set(name, false);

  if (part === 1 || fault === 'part 2 goes on from part 1') {
    const counts = [0, 0];
    const skipped = fault === 'pulses to rx are not counted' ? 'rx' : '';
    for (let presses = 0; presses < 1000; presses++)
      press(modules, (_, to, isHigh) => (counts[+isHigh] += to === skipped ? 0 : 1));
    if (part === 1) return counts[0] * counts[1];
  }

  const [[hub, { memory }]] = [...modules].filter(([, { outputs }]) => outputs.includes('rx'));
  const periods = new Map<string, number>();
  for (let presses = 1; periods.size < memory.size; presses++) {
    press(modules, (from, to, isHigh) => {
      if (to === hub && isHigh && !periods.has(from)) periods.set(from, presses);
    });
  }
  return [...periods.values()].reduce((product, period) => product * period);
};
