/** The modules and their wires, and how they are read. */
import { InputError, readLines, type Input, type Scanner } from '@aoc/core';

/** A sink is a name that is never defined: it only receives. */
export type Kind = 'broadcaster' | 'flip-flop' | 'conjunction' | 'sink';

export interface Module {
  /** Its index in the circuit's `modules`. */
  readonly id: number;
  readonly name: string;
  kind: Kind;
  /** The line that defines it, or 0 for a sink. */
  line: number;
  outputs: readonly Module[];
  /** How many wires lead to it. */
  inputCount: number;
}

export interface Circuit {
  readonly modules: readonly Module[];
  readonly broadcaster: Module;
  readonly rx: Module | undefined;
}

export function readCircuit(input: Input): Circuit {
  const modules = new Map<string, Module>();
  function named(name: string): Module {
    const id = modules.size;
    const module = modules.get(name) ?? { id, name, kind: 'sink', line: 0, outputs: [], inputCount: 0 };
    modules.set(name, module);
    return module;
  }
  readLines(input, (scan) => readModule(scan, named), '"," or the end of the line');
  const broadcaster = modules.get('broadcaster');
  if (broadcaster?.kind !== 'broadcaster')
    throw new InputError('expected a line for "broadcaster", found none');
  return { modules: [...modules.values()], broadcaster, rx: modules.get('rx') };
}

/** `%a1 -> a2, ga`. The broadcaster, and only the broadcaster, has no sign before its name. */
function readModule(scan: Scanner, named: (name: string) => Module): void {
  const kind = scan.accept('%') ? 'flip-flop' : scan.accept('&') ? 'conjunction' : 'broadcaster';
  const what = kind === 'broadcaster' ? '"%", "&" or "broadcaster"' : 'a name';
  const mark = scan.mark();
  const module = named(scan.name(what));
  if ((kind === 'broadcaster') !== (module.name === 'broadcaster'))
    throw scan.expected(kind === 'broadcaster' ? what : 'a name for a flip-flop or conjunction', mark);
  if (module.kind !== 'sink') throw scan.expected('a name that is not yet defined', mark);
  [module.kind, module.line] = [kind, scan.line];
  scan.expect('->');
  module.outputs = scan.separatedBy(',', () => named(scan.name()));
  for (const output of module.outputs) output.inputCount++;
}
