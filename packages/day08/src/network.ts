import { alphabet, Byte, InputError, Names, Scanner, ShortNames, type Input, type NameList } from '@aoc/core';

const TURNS = alphabet({ L: 0, R: 1 }, 'a direction (L or R)');
const SHORTEST_LINE = 'a=(b,c)\n'.length;

/** The usual form, in which each name has its fixed column. */
const TIDY_LINES = /^[LR]+\n+(?:[A-Z]{3} = \([A-Z]{3}, [A-Z]{3}\)\n)+$/;
const TIDY_LENGTH = 'AAA = (BBB, CCC)\n'.length;

export interface Network {
  /** 0 for left, 1 for right. */
  readonly turns: Uint8Array;
  /** A node is the id of its name. */
  readonly names: NameList;
  /** A step from a node leads to `exits[2 * node + turn]`. */
  readonly exits: Int32Array;
  /** Per node, the last character of its name. */
  readonly endings: Uint8Array;
}

export function parseNetwork(input: Input): Network {
  const scan = new Scanner(input);
  const turns = readTurns(scan);
  if (scan.atEnd()) throw new InputError('expected nodes after the directions, found none');

  const mostNodes = Math.min(input.lineCount, Math.ceil(input.bytes.length / SHORTEST_LINE));
  const isTidy = input.textIf(TIDY_LINES) !== undefined;
  const names = isTidy ? new ShortNames(input) : new Names(input, mostNodes);
  // Until all lines are read, each may bring three new names.
  const network = {
    turns,
    names,
    exits: new Int32Array(6 * mostNodes),
    endings: new Uint8Array(3 * mostNodes),
  };
  if (isTidy) readTidyNodes(scan, network);
  while (!scan.atEnd()) readNode(scan, network);

  const endings = network.endings.subarray(0, names.size);
  const missing = endings.indexOf(0);
  if (missing >= 0)
    throw input.expected(names.start(missing), 'a node that is defined', names.quote(missing));
  return { turns, names, exits: network.exits, endings };
}

function readTurns(scan: Scanner): Uint8Array {
  const { bytes } = scan;
  const turns = new Uint8Array(bytes.indexOf(Byte.Newline));
  for (let at = 0; at < turns.length; at++) {
    turns[at] = TURNS.codes[bytes[at]];
    if (turns[at] > 1) throw scan.input.expected(at, TURNS.description);
  }
  scan.at = turns.length;
  scan.endLine();
  return turns;
}

/** Stops at a node that is defined twice, which it leaves to `readNode` to refuse. */
function readTidyNodes(scan: Scanner, { names, exits, endings }: Network): void {
  const { bytes } = scan;
  let at = scan.at;
  for (; at < bytes.length; at += TIDY_LENGTH) {
    const node = names.intern(at, at + 3);
    if (endings[node] !== 0) break;
    endings[node] = bytes[at + 2];
    exits[2 * node] = names.intern(at + 7, at + 10);
    exits[2 * node + 1] = names.intern(at + 12, at + 15);
  }
  scan.at = at;
}

function readNode(scan: Scanner, { names, exits, endings }: Network): void {
  const start = scan.word('a node');
  const node = names.intern(start, scan.at);
  if (endings[node] !== 0)
    throw scan.input.expected(start, 'a node that is not yet defined', names.quote(node));
  endings[node] = scan.bytes[scan.at - 1];
  scan.expect(Byte.Equals);
  scan.expect(Byte.OpenParen);
  exits[2 * node] = names.intern(scan.word('a node'), scan.at);
  scan.expect(Byte.Comma);
  exits[2 * node + 1] = names.intern(scan.word('a node'), scan.at);
  scan.expect(Byte.CloseParen);
  scan.endLine();
}

/** What a step counts against the work limit: more in a network too large for the processor's caches. */
export function stepCost({ names }: Network): number {
  return Math.min(40, 1 + (names.size >> 15));
}

/** The nodes whose names end in this letter. */
export function nodesEndingIn({ endings }: Network, letter: string): number[] {
  const byte = letter.charCodeAt(0);
  const nodes: number[] = [];
  for (let node = endings.indexOf(byte); node >= 0; node = endings.indexOf(byte, node + 1)) nodes.push(node);
  return nodes;
}
