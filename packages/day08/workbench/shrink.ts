import { gcd, Input, lcm, Work } from '@aoc/core';
import {
  chunks,
  defineShrinker,
  withoutChunks,
  withoutPieces,
  type Lines,
  type Move,
} from '@aoc/core/shrink';
import { marked } from './index';
import { nodesEndingIn, parseNetwork, type Network } from './network';
import { stopsExactlyAtWholePeriods } from './schedule';
import { Walker } from './walk';

const NODE = /^[A-Z]{3} = \([A-Z]{3}, [A-Z]{3}\)$/;

const networkOf = (lines: Lines): Network => parseNetwork(new Input(lines.join('\n')));
const exitsOf = ({ exits }: Network, node: number): number[] => [exits[2 * node], exits[2 * node + 1]];

/** The nodes that can be reached from a start, nearest first, each with its distance. */
function reachable(network: Network, start: number): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [node, distance] of distances) {
    for (const next of exitsOf(network, node)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** The laps of the directions in a walk's period, if the walk is like a real one. */
function lapsOfTypicalWalk(network: Network, start: number): bigint | undefined {
  const { names, turns } = network;
  const distances = reachable(network, start);
  const goals = nodesEndingIn(network, 'Z').filter((node) => distances.has(node));
  if (goals.length !== 1 || (names.text(start) === 'AAA') !== (names.text(goals[0]) === 'ZZZ'))
    return undefined;
  if (String(exitsOf(network, start).sort()) !== String(exitsOf(network, goals[0]).sort())) return undefined;
  const work = new Work(BigInt(Number.MAX_SAFE_INTEGER), 'walking');
  const schedule = new Walker(network, marked(network, goals), work).schedule(start);
  // Some solutions never walk, but take the period from the shortest way to the goal.
  const distance = BigInt(distances.get(goals[0]) ?? 0);
  const period = BigInt(schedule.period);
  const isRegular =
    stopsExactlyAtWholePeriods(schedule) && distance > 1n && period === lcm(distance, BigInt(turns.length));
  return isRegular ? period / BigInt(turns.length) : undefined;
}

function isTypical(lines: Lines): boolean {
  const [turns, blank, ...nodes] = lines;
  if (
    !/^L+R|^R+L/.test(turns) ||
    !/^[LR]+$/.test(turns) ||
    blank !== '' ||
    !nodes.every((line) => NODE.test(line))
  )
    return false;
  const network = networkOf(lines);
  const starts = nodesEndingIn(network, 'A');
  if (starts.length !== nodesEndingIn(network, 'Z').length) return false;
  // Real walks take distinct prime numbers of laps, which some solutions simply multiply.
  let product = 1n;
  for (const start of starts) {
    const laps = lapsOfTypicalWalk(network, start);
    if (laps === undefined || gcd(product, laps) !== 1n) return false;
    product *= laps;
  }
  return product * BigInt(turns.length) <= Number.MAX_SAFE_INTEGER;
}

/** The nodes that have exits in `kept`, in the order of the lines that define them. */
function written(
  lines: Lines,
  turns: string,
  { names }: Network,
  kept: ReadonlyMap<number, readonly number[]>,
): Lines {
  const nodes = lines.slice(1).flatMap((line) => {
    const name = line.split('=')[0].trim();
    const exits = name === '' ? undefined : kept.get(names.find(name));
    return exits ? [`${name} = (${exits.map((exit) => names.text(exit)).join(', ')})`] : [];
  });
  return [turns, '', ...nodes];
}

const walksOf = (network: Network): number[][] =>
  nodesEndingIn(network, 'A').map((start) => [...reachable(network, start).keys()]);
const isPlain = ({ names }: Network, node: number): boolean => !/[AZ]$/.test(names.text(node));

const dropWalks: Move = function* (lines) {
  const network = networkOf(lines);
  const walks = walksOf(network);
  for (const kept of [...withoutChunks(walks), walks])
    yield written(
      lines,
      lines[0],
      network,
      new Map(kept.flat().map((node) => [node, exitsOf(network, node)])),
    );
};

/** Makes each walk a short loop with no choices. Edits of single nodes seldom keep stops at whole periods. */
const straighten: Move = function* (lines) {
  const network = networkOf(lines);
  for (const laps of [[1], [2], [1, 2], [2, 3], [1, 2, 3, 5, 7, 11]]) {
    const kept = new Map<number, number[]>();
    for (const [index, nodes] of walksOf(network).entries()) {
      const between = nodes.filter((node) => isPlain(network, node)).slice(0, 2 * (laps.at(index) ?? 1) - 1);
      const path = [nodes[0], ...between, ...nodes.filter((node) => network.names.text(node).endsWith('Z'))];
      for (const [step, node] of path.entries())
        kept.set(node, Array<number>(2).fill(path.at(step + 1) ?? path.at(1) ?? node));
    }
    yield written(lines, 'LR', network, kept);
  }
};

/** Cuts stretches out of a walk. What led into them leads on to where the same turns come out. */
const bypassNodes: Move = function* (lines) {
  const network = networkOf(lines);
  const all = [...network.endings.keys()];
  for (const walk of walksOf(network)) {
    const plain = walk.filter((node) => isPlain(network, node));
    for (const [start, end] of chunks(plain.length)) {
      const cut = new Set(plain.slice(start, end));
      const beyond = (from: number, turn: number): number => {
        let node = from;
        for (let left = cut.size; left > 0 && cut.has(node); left--) node = network.exits[2 * node + turn];
        return node;
      };
      const kept = all.filter((node) => !cut.has(node));
      yield written(
        lines,
        lines[0],
        network,
        new Map(kept.map((node) => [node, exitsOf(network, node).map(beyond)])),
      );
    }
  }
};

const dropTurns: Move = function* (lines) {
  for (const turns of withoutPieces(lines[0], '')) yield lines.with(0, turns);
};

export default defineShrinker({
  isTypical,
  moves: [dropWalks, straighten, dropTurns, bypassNodes],
  size: { usual: '6 walks', of: (lines) => `${lines.filter((line) => /A *=/.test(line)).length} walks` },
});
