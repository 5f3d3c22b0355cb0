/** What a simulation needs to know of a circuit beyond its wires. */
import { Kind, type Circuit } from '../circuit';

export interface Memory {
  /** The state is one bit per module, for flip-flops, followed by one per input of each conjunction. */
  readonly size: number;
  /** Per wire into a conjunction, the bit that remembers it. Two wires from one module share a bit. */
  readonly bitOfWire: Int32Array;
  /** Per conjunction, how many modules feed it. */
  readonly inputs: Int32Array;
}

export function layOutMemory({ names, kinds, firstWire, endWire, targets }: Circuit): Memory {
  const bitOfWire = new Int32Array(targets.length);
  const inputs = new Int32Array(names.size);
  const latestBit = new Int32Array(names.size);
  let size = names.size;
  for (let module = 0; module < names.size; module++) {
    const firstBit = size;
    for (let wire = firstWire[module]; wire < endWire[module]; wire++) {
      const target = targets[wire];
      if (kinds[target] !== Kind.Conjunction) continue;
      if (latestBit[target] < firstBit) {
        latestBit[target] = size++;
        inputs[target]++;
      }
      bitOfWire[wire] = latestBit[target];
    }
  }
  return { size, bitOfWire, inputs };
}

/**
 * Conjunctions and the broadcaster answer every pulse, so a loop of them never falls silent. Gives 1 for those
 * that lead into such a loop. A depth-first search marks its path, and leaves the marks if it runs into one.
 */
export function findEchoes({ names, kinds, firstWire, endWire, targets }: Circuit): Uint8Array {
  const echoes = new Uint8Array(names.size);
  const nextWire = firstWire.slice(0, names.size);
  const isVisited = new Uint8Array(names.size);
  const path = new Int32Array(names.size);
  const relays = (module: number): boolean =>
    kinds[module] === Kind.Conjunction || kinds[module] === Kind.Broadcaster;
  for (let root = 0; root < names.size; root++) {
    if (isVisited[root] || !relays(root)) continue;
    path[0] = root;
    for (let depth = 0; depth >= 0;) {
      const module = path[depth];
      isVisited[module] = echoes[module] = 1;
      if (nextWire[module] === endWire[module]) echoes[path[depth--]] = 0;
      else {
        const target = targets[nextWire[module]++];
        if (echoes[target]) break;
        if (!isVisited[target] && relays(target)) path[++depth] = target;
      }
    }
  }
  return echoes;
}
