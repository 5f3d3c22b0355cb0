import { alphabet, InputError, Names, Scanner, type Input } from '@aoc/core';

const DIRECTION = alphabet('LR', 'a direction (L or R)');

/** Until its own line has been read, a node leads to itself. */
export class Node {
  left: Node = this;
  right: Node = this;
  /** Asked at every step, so it is worked out once. */
  readonly endsInZ: boolean;

  constructor(readonly name: string) {
    this.endsInZ = name.endsWith('Z');
  }
}

export interface Network {
  /** Each is "L" or "R". A lap is one pass through them. */
  readonly directions: readonly string[];
  readonly nodes: readonly Node[];
}

export const follow = (node: Node, direction: string): Node => (direction === 'L' ? node.left : node.right);

export function readNetwork(input: Input): Network {
  const scan = new Scanner(input);
  const directions = [...scan.symbols(DIRECTION).toUpperCase()];
  if (!scan.atLineEnd()) throw scan.expected(DIRECTION.description, directions.length);
  scan.endLine();
  if (scan.atEnd()) throw new InputError('expected nodes after the directions, found none');

  const names = new Names(input);
  const nodes: Node[] = [];
  const nodeOf = (id: number): Node => (nodes[id] ??= new Node(names.text(id)));
  while (!scan.atEnd()) {
    const node = nodeOf(names.define(scan, 'a node'));
    scan.expect('=');
    scan.expect('(');
    node.left = nodeOf(names.readId(scan, 'a node'));
    scan.expect(',');
    node.right = nodeOf(names.readId(scan, 'a node'));
    scan.expect(')');
    scan.endLine();
  }
  names.requireDefined('a node');
  return { directions, nodes };
}
