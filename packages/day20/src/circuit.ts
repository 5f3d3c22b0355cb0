import { InputError, IntList, Names, Scanner, type Input } from '@aoc/core';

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

export function outputsOf({ targets, firstWire, endWire }: Circuit, module: number): Int32Array {
  return targets.subarray(firstWire[module], endWire[module]);
}

/** Lines such as `%a1 -> a2, ga`. */
export function readCircuit(input: Input): Circuit {
  const [scan, names, targets] = [new Scanner(input), new Names(input), new IntList()];
  // A name and what follows it take two bytes at least. Pages of these arrays that stay unused cost nothing.
  const most = input.bytes.length >> 1;
  const [kinds, firstWire, endWire] = [new Uint8Array(most), new Int32Array(most), new Int32Array(most)];
  while (!scan.atEnd()) {
    const kind = readKind(scan);
    const module = names.define(scan);
    kinds[module] = kind;
    scan.expect('->');
    firstWire[module] = targets.length;
    do targets.push(names.readId(scan));
    while (scan.accept(','));
    endWire[module] = targets.length;
    scan.endLine('"," or the end of the line');
  }
  const broadcaster = kinds.indexOf(Kind.Broadcaster);
  if (broadcaster < 0) throw new InputError('expected a line for "broadcaster", found none');
  return { names, kinds, firstWire, endWire, targets: targets.view(), broadcaster, rx: names.find('rx') };
}

/** The broadcaster, and only the broadcaster, has no sign before its name. */
function readKind(scan: Scanner): Kind {
  if (seesBroadcaster(scan)) return Kind.Broadcaster;
  const kind = scan.accept('%') ? Kind.FlipFlop : Kind.Conjunction;
  if (kind === Kind.Conjunction) scan.expect('&', '"%", "&" or "broadcaster"');
  if (seesBroadcaster(scan)) throw scan.expected('a name for a flip-flop or conjunction');
  return kind;
}

function seesBroadcaster(scan: Scanner): boolean {
  if (!scan.sees('b')) return false;
  const start = scan.at;
  const name = scan.name();
  scan.at = start;
  return name === 'broadcaster';
}
