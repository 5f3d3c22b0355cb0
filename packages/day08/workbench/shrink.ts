import { breadthFirst, count, isPrime, maxOf, minOf, productOf, Work } from '@aoc/core';
import {
  stretches,
  defineShrinker,
  withoutStretches,
  withoutPieces,
  type Lines,
  type ModelMove,
  type Move,
} from '@aoc/core/shrink';
import { schedulesOf } from '../src/general/schedule';
import day, { ghostStarts } from '../src/index';
import { follow, type Network, type Node } from '../src/network';
import { stopsAtMultiplesOnly } from './stops';

const NODE = /^[A-Z]{3} = \([A-Z]{3}, [A-Z]{3}\)$/;

const exitsOf = ({ left, right }: Node): Node[] => [left, right];
const exitNames = (node: Node): string[] => exitsOf(node).map(({ name }) => name);

/** The nodes that can be reached from a start, nearest first, each with its distance. */
function reachable(start: Node): Map<Node, number> {
  return new Map(breadthFirst(start, exitsOf, { key: ({ name }) => name }));
}

/** The laps of the directions in a walk's period, if the walk is like a real one. */
function lapsOfTypicalWalk(network: Network, start: Node): number | undefined {
  const goals = [...reachable(start)].filter(([node]) => node.endsInZ);
  if (goals.length !== 1) return undefined;
  const [[goal, distance]] = goals;
  if ((start.name === 'AAA') !== (goal.name === 'ZZZ')) return undefined;
  if (String(exitNames(start).sort()) !== String(exitNames(goal).sort())) return undefined;
  const [schedule] = schedulesOf(network, [start], new Work());
  // Some solutions never walk, but take the period from the shortest way to the goal.
  const isRegular =
    stopsAtMultiplesOnly(schedule) && schedule.period === distance * network.directions.length;
  return isRegular ? distance : undefined;
}

function isTypical(lines: Lines, network: Network): boolean {
  const [turns, blank, ...nodes] = lines;
  if (
    !/^L+R|^R+L/.test(turns) ||
    !/^[LR]+$/.test(turns) ||
    blank !== '' ||
    !nodes.every((line) => NODE.test(line))
  )
    return false;
  const starts = ghostStarts(network);
  if (starts.length === 0 || starts.length !== count(network.nodes, ({ endsInZ }) => endsInZ)) return false;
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
function written(lines: Lines, turns: string, kept: Iterable<readonly [Node, readonly Node[]]>): Lines {
  const exitsByName = new Map(Array.from(kept, ([{ name }, exits]) => [name, exits]));
  const nodes = lines.slice(1).flatMap((line) => {
    const name = line.split('=')[0].trim();
    const exits = exitsByName.get(name);
    return exits ? [`${name} = (${exits.map((exit) => exit.name).join(', ')})`] : [];
  });
  return [turns, '', ...nodes];
}

const walksOf = (network: Network): Node[][] =>
  ghostStarts(network).map((start) => [...reachable(start).keys()]);
/** Neither a start nor a goal. */
const isInner = ({ name }: Node): boolean => !/[AZ]$/.test(name);

const dropWalks: ModelMove<Network> = function* (lines, network) {
  const walks = walksOf(network);
  for (const kept of [...withoutStretches(walks), walks])
    yield written(
      lines,
      lines[0],
      kept.flat().map((node) => [node, exitsOf(node)]),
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
const straighten: ModelMove<Network> = function* (lines, network) {
  const walks = walksOf(network);
  for (const [turns, lengths] of SHORT_LOOPS.filter(([, { length }]) => length === walks.length)) {
    const kept = new Map<Node, Node[]>();
    for (const [ghost, nodes] of walks.entries()) {
      const loop = nodes.filter(isInner).slice(0, lengths[ghost]);
      const goal = nodes.find(({ endsInZ }) => endsInZ);
      if (goal === undefined || loop.length < lengths[ghost]) return;
      for (const node of [nodes[0], goal]) kept.set(node, [loop[0], loop[0]]);
      for (const [step, node] of loop.entries()) {
        const next = loop[(step + 1) % loop.length];
        kept.set(node, [next, step === loop.length - 2 ? goal : next]);
      }
    }
    yield written(lines, turns, kept);
  }
};

/** Cuts stretches out of a walk. What led into them leads on to where the same turns come out. */
const bypassNodes: ModelMove<Network> = function* (lines, network) {
  for (const walk of walksOf(network)) {
    const inner = walk.filter(isInner);
    for (const [start, end] of stretches(inner.length)) {
      const cut = new Set(inner.slice(start, end));
      const beyond = (from: Node, direction: string): Node => {
        let node = from;
        for (let left = cut.size; left > 0 && cut.has(node); left--) node = follow(node, direction);
        return node;
      };
      const kept = network.nodes.filter((node) => !cut.has(node));
      yield written(
        lines,
        lines[0],
        kept.map((node) => [node, [beyond(node.left, 'L'), beyond(node.right, 'R')]]),
      );
    }
  }
};

const dropTurns: Move = function* (lines) {
  for (const turns of withoutPieces(lines[0], '')) yield lines.with(0, turns);
};

export default defineShrinker(day, {
  isTypical,
  moves: [dropWalks, straighten, dropTurns, bypassNodes],
  hint: 'Follow one ghost alone, and note every step at which it stands on a name ending in Z. Then do the same for the others.',
  size: { usual: '6 walks', of: (lines) => `${lines.filter((line) => /A *=/.test(line)).length} walks` },
});
