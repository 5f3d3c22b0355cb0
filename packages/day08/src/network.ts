import { alphabet, Byte, InputError, Names, Scanner, type Input } from '@aoc/core';

const TURNS = alphabet('LR', 'a direction (L or R)');

export interface Network {
  /** The directions: 0 for left, 1 for right. A lap is one pass through them. */
  readonly turns: Uint8Array;
  /** A node is the id of its name. */
  readonly names: Names;
  /** A step from a node leads to `exits[2 * node + turn]`. */
  readonly exits: Int32Array;
}

export function readNetwork(input: Input): Network {
  const scan = new Scanner(input);
  const lapLength = input.bytes.indexOf(Byte.Newline);
  const turns = new Uint8Array(lapLength).map(() => scan.symbol(TURNS));
  scan.endLine();
  if (scan.atEnd()) throw new InputError('expected nodes after the directions, found none');

  const names = new Names(input);
  const exits = new Int32Array(2 * input.lineCount);
  while (!scan.atEnd()) {
    const node = names.define(scan, 'a node');
    scan.expect('=');
    scan.expect('(');
    exits[2 * node] = names.readId(scan, 'a node');
    scan.expect(',');
    exits[2 * node + 1] = names.readId(scan, 'a node');
    scan.expect(')');
    scan.endLine();
  }
  names.requireDefined('a node');
  return { turns, names, exits };
}

export function nodesEndingIn({ names }: Network, letter: string): number[] {
  const nodes: number[] = [];
  for (let node = 0; node < names.size; node++) if (names.endsWith(node, letter)) nodes.push(node);
  return nodes;
}

/** Per node, 1 if it is among these: a set that is quick enough to ask at every step. */
export function marked({ names }: Network, nodes: readonly number[]): Uint8Array {
  const marks = new Uint8Array(names.size);
  for (const node of nodes) marks[node] = 1;
  return marks;
}
