import { breadthFirst, Input, isPrime, maxOf, minOf, productOf, times, Work } from '@aoc/core';
import {
  stretches,
  defineShrinker,
  withoutStretches,
  withoutPieces,
  type Lines,
  type Move,
} from '@aoc/core/shrink';
import { scheduleOf } from '../src/general/schedule';
import { marked, nodesEndingIn, readNetwork, type Network } from '../src/network';
import { stopsAtMultiplesOnly } from './stops';

const NODE = /^[A-Z]{3} = \([A-Z]{3}, [A-Z]{3}\)$/;

const networkOf = (lines: Lines): Network => readNetwork(new Input(lines.join('\n')));
const exitsOf = ({ exits }: Network, node: number): number[] => [exits[2 * node], exits[2 * node + 1]];

/** The nodes that can be reached from a start, nearest first, each with its distance. */
function reachable(network: Network, start: number): Map<number, number> {
  return new Map(breadthFirst(start, (node) => exitsOf(network, node)));
}

/** The laps of the directions in a walk's period, if the walk is like a real one. */
function lapsOfTypicalWalk(network: Network, start: number): number | undefined {
  const { names, turns } = network;
  const distances = reachable(network, start);
  const goals = nodesEndingIn(network, 'Z').filter((node) => distances.has(node));
  if (goals.length !== 1 || (names.text(start) === 'AAA') !== (names.text(goals[0]) === 'ZZZ'))
    return undefined;
  if (String(exitsOf(network, start).sort()) !== String(exitsOf(network, goals[0]).sort())) return undefined;
  const work = new Work(BigInt(Number.MAX_SAFE_INTEGER), 'walking');
  const schedule = scheduleOf(network, start, marked(network, goals), work);
  // Some solutions never walk, but take the period from the shortest way to the goal.
  const distance = distances.get(goals[0]) ?? 0;
  const { period } = schedule;
  const isRegular = stopsAtMultiplesOnly(schedule) && period === distance * turns.length;
  return isRegular ? distance : undefined;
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
  if (starts.length === 0 || starts.length !== nodesEndingIn(network, 'Z').length) return false;
  const laps = starts.map((start) => lapsOfTypicalWalk(network, start) ?? 0);
  // In real inputs these are distinct primes, which some solutions simply multiply.
  const factors = [turns.length, ...laps];
  return (
    factors.every(isPrime) &&
    new Set(factors).size === factors.length &&
    productOf(factors, Number) <= Number.MAX_SAFE_INTEGER &&
    // Some solutions note each arrival until all the ghosts have had one, and never see a ghost arrive twice.
    maxOf(laps, Number) < 2 * minOf(laps, Number)
  );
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
/** Neither a start nor a goal. */
const isInner = ({ names }: Network, node: number): boolean => !/[AZ]$/.test(names.text(node));

const dropWalks: Move = function* (lines) {
  const network = networkOf(lines);
  const walks = walksOf(network);
  for (const kept of [...withoutStretches(walks), walks])
    yield written(
      lines,
      lines[0],
      network,
      new Map(kept.flat().map((node) => [node, exitsOf(network, node)])),
    );
};

/** Directions, and for each ghost the length of its loop. */
const SHORT_LOOPS: readonly (readonly [turns: string, lengths: readonly number[]])[] = [
  ['LLR', [2]],
  ['LLLLR', [2, 3]],
  ['LLR', [5, 7]],
  ['LLR', [7, 11, 13]],
  ['LLR', [11, 13, 17, 19]],
  ['LLR', [17, 19, 23, 29, 31]],
  ['LLR', [23, 29, 31, 37, 41, 43]],
];

/**
 * Makes each walk a short loop with one fork, where a right turn leads through the goal and a left one past it.
 * Edits of single nodes seldom keep a walk's period whole.
 */
const straighten: Move = function* (lines) {
  const network = networkOf(lines);
  const walks = walksOf(network);
  for (const [turns, lengths] of SHORT_LOOPS.filter(([, { length }]) => length === walks.length)) {
    const kept = new Map<number, number[]>();
    for (const [ghost, nodes] of walks.entries()) {
      const loop = nodes.filter((node) => isInner(network, node)).slice(0, lengths[ghost]);
      const goal = nodes.find((node) => network.names.endsWith(node, 'Z'));
      if (goal === undefined || loop.length < lengths[ghost]) return;
      for (const node of [nodes[0], goal]) kept.set(node, [loop[0], loop[0]]);
      for (const [step, node] of loop.entries()) {
        const next = loop[(step + 1) % loop.length];
        kept.set(node, [next, step === loop.length - 2 ? goal : next]);
      }
    }
    yield written(lines, turns, network, kept);
  }
};

/** Cuts stretches out of a walk. What led into them leads on to where the same turns come out. */
const bypassNodes: Move = function* (lines) {
  const network = networkOf(lines);
  const all = times(network.names.size, (node) => node);
  for (const walk of walksOf(network)) {
    const inner = walk.filter((node) => isInner(network, node));
    for (const [start, end] of stretches(inner.length)) {
      const cut = new Set(inner.slice(start, end));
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
  hint: 'Follow one ghost alone, and note every step at which it stands on a name ending in Z. Then do the same for the others.',
  size: { usual: '6 walks', of: (lines) => `${lines.filter((line) => /A *=/.test(line)).length} walks` },
});
