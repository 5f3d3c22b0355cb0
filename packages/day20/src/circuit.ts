import { Byte, InputError, Names, Scanner, type Input } from '@aoc/core';

export enum Kind {
  /** A name that is never defined: it only receives. */
  Sink,
  Broadcaster,
  FlipFlop,
  Conjunction,
}

/** Modules are the ids of their names. Module m's wires are firstWire[m] up to endWire[m], in the order written. */
export interface Circuit {
  readonly names: Names;
  readonly kinds: Uint8Array;
  readonly firstWire: Int32Array;
  readonly endWire: Int32Array;
  /** Per wire, the module that it leads to. */
  readonly targets: Int32Array;
  readonly broadcaster: number;
  /** -1 if there is none. */
  readonly rx: number;
}

const BROADCASTER = 'broadcaster';

export function parseCircuit(input: Input): Circuit {
  const scan = new Scanner(input);
  const names = new Names(input, input.lineCount + 2);
  // A name and what follows it take two bytes at least. Pages of these arrays that stay unused cost nothing.
  const most = input.bytes.length >> 1;
  const kinds = new Uint8Array(most);
  const firstWire = new Int32Array(most);
  const endWire = new Int32Array(most);
  const targets = new Int32Array(most);
  let wires = 0;
  let broadcaster = -1;
  while (!scan.atEnd()) {
    const kind = scan.accept(Byte.Percent)
      ? Kind.FlipFlop
      : scan.accept(Byte.Ampersand)
        ? Kind.Conjunction
        : Kind.Broadcaster;
    const module = readDefinedName(scan, names, kind, kinds);
    if (kind === Kind.Broadcaster) broadcaster = module;
    kinds[module] = kind;
    if (scan.peek() !== Byte.Minus || scan.bytes[scan.at + 1] !== Byte.Greater) throw scan.expected('"->"');
    scan.at += 2;
    firstWire[module] = wires;
    do targets[wires++] = names.intern(scan.word('a name'), scan.at);
    while (scan.accept(Byte.Comma));
    endWire[module] = wires;
    scan.endLine('"," or the end of the line');
  }
  if (broadcaster < 0) throw new InputError(`expected a line for "${BROADCASTER}", found none`);
  return {
    names,
    kinds,
    firstWire,
    endWire,
    targets: targets.subarray(0, wires),
    broadcaster,
    rx: names.find('rx'),
  };
}

function readDefinedName(scan: Scanner, names: Names, kind: Kind, kinds: Uint8Array): number {
  const what = kind === Kind.Broadcaster ? `"%", "&" or "${BROADCASTER}"` : 'a name';
  const start = scan.word(what);
  const module = names.intern(start, scan.at);
  const isBroadcaster = scan.at - start === BROADCASTER.length && names.text(module) === BROADCASTER;
  if (isBroadcaster !== (kind === Kind.Broadcaster)) {
    throw scan.input.expected(start, isBroadcaster ? 'a name for a flip-flop or conjunction' : what);
  }
  if (kinds[module] !== Kind.Sink) throw scan.input.expected(start, 'a name that is not defined yet');
  return module;
}

export function outputsOf({ targets, firstWire, endWire }: Circuit, module: number): Int32Array {
  return targets.subarray(firstWire[module], endWire[module]);
}
