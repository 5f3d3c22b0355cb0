import { product, sum } from '@aoc/core';
import { defineGenerator, joinLines, times, type Random } from '@aoc/core/generate';

const CONSONANTS = 'BCDFGHJKLMNPQRSTVX';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LAST_LETTERS = LETTERS.slice(1, -1);
/** How many names of three letters are neither a start nor a goal. */
const SHORT_NAMES = LETTERS.length ** 2 * LAST_LETTERS.length;
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79];
const TURN_COUNTS = [263, 269, 271, 277, 281, 283, 293, 307];

const nodeLine = (name: string, [left, right]: readonly string[]): string => `${name} = (${left}, ${right})`;

/** Directions that begin with L, and have `run` Rs in a row only at their very end. */
function directions(random: Random, count: number, run: number): string {
  let turns = '';
  while (turns.length < count) turns += 'L' + 'R'.repeat(random.integer(0, run - 1));
  return turns.slice(0, count - run - 1) + 'L' + 'R'.repeat(run);
}

/**
 * As in real inputs: a ring of pairs of nodes, in which each step leads on to the next pair. Its last `run` steps
 * reach the goal only if all are to the right.
 */
function ring(random: Random, start: string, pairs: readonly string[][], run: number): string[] {
  const gate = pairs.length - 1 - run;
  const lines = pairs.flatMap(([off, on], depth) => {
    const next = pairs[(depth + 1) % pairs.length];
    if (depth > gate && depth < pairs.length - 1)
      return [nodeLine(off, [next[0], next[0]]), nodeLine(on, next)];
    const isCrossed = depth !== gate && (depth === pairs.length - 1 || random.chance(0.5));
    return [nodeLine(off, next), nodeLine(on, isCrossed ? next.toReversed() : next)];
  });
  return [nodeLine(start, pairs[0]), ...lines];
}

/** Names for nodes that are neither starts nor goals. They get longer only once three letters have run out. */
function innerNames(random: Random, count: number): string[] {
  if (count < 3000) return random.distinct(count, () => random.word(3, CONSONANTS));
  const names = times(Math.max(count, SHORT_NAMES), (index) => {
    let name = LAST_LETTERS[index % LAST_LETTERS.length];
    for (
      let rest = Math.floor(index / LAST_LETTERS.length);
      rest > 0 || name.length < 3;
      rest = Math.floor(rest / LETTERS.length)
    )
      name = LETTERS[rest % LETTERS.length] + name;
    return name;
  });
  return random.shuffled(names).slice(0, count);
}

/** How many times longer rings must be to make the input `scale` times larger: longer names make longer lines. */
function stretch(rings: readonly number[], scale: number): number {
  const lineLength = (name: string): number => nodeLine(name, [name, name]).length + 1;
  const withShortNames = Math.min(scale, SHORT_NAMES / nodeCount(rings));
  return Math.round(withShortNames + ((scale - withShortNames) * lineLength('ABC')) / lineLength('ABCD'));
}

function nodeCount(rings: readonly number[]): number {
  return 2 * sum(rings);
}

interface Sizes {
  /** Per ghost, the pairs of nodes in its ring. */
  readonly rings: readonly number[];
  readonly turns: number;
  /** The Rs that end the directions. */
  readonly run: number;
}

/** The ghosts meet after the product of these primes, which is about four times as large at each level. */
const LEVELS: readonly Sizes[] = [
  { rings: [3, 5], turns: 7, run: 2 },
  { rings: [5, 7], turns: 11, run: 3 },
  { rings: [7, 11], turns: 19, run: 4 },
  { rings: [13, 17], turns: 29, run: 4 },
  { rings: [7, 11, 13], turns: 23, run: 4 },
  { rings: [11, 13, 17], turns: 41, run: 4 },
  { rings: [17, 19, 23], turns: 53, run: 4 },
  { rings: [11, 13, 17, 19], turns: 37, run: 4 },
  { rings: [13, 17, 19, 23], turns: 67, run: 4 },
  { rings: [17, 19, 23, 29], turns: 127, run: 4 },
];

/** Rings and directions have no factor in common, so the final Rs end a round only once per cycle. */
function sizes(random: Random, scale: number): Sizes {
  if (scale > 0.7) {
    // One factor for all the rings keeps the answer under 2^53.
    const rings = random.shuffled(PRIMES.slice(-9)).slice(0, 6);
    return {
      rings: rings.map((prime) => prime * stretch(rings, scale)),
      turns: random.pick(TURN_COUNTS),
      run: 4,
    };
  }
  const ghosts = Math.min(6, Math.max(2, Math.round(Math.sqrt(scale * 100))));
  const atLeastMean = PRIMES.findIndex((prime) => prime >= (370 * scale) / ghosts);
  const from = Math.max(0, atLeastMean - (ghosts >> 1) - 1);
  const rings = random.shuffled(PRIMES.slice(from, from + ghosts + 1)).slice(0, ghosts);
  const turns = PRIMES[from + ghosts + random.integer(1, 2)];
  return { rings, turns, run: Math.min(4, Math.min(...rings) - 1) };
}

function network(random: Random, { rings, turns, run }: Sizes): string {
  const inner = innerNames(random, nodeCount(rings));
  const prefixes = random.distinct(2 * rings.length, () => random.word(2, CONSONANTS));
  const lines = rings.flatMap((length, ghost) => {
    const pairs = times(length, () => inner.splice(-2));
    pairs[length - 1][1] = ghost === 0 ? 'ZZZ' : `${prefixes[2 * ghost]}Z`;
    return ring(random, ghost === 0 ? 'AAA' : `${prefixes[2 * ghost + 1]}A`, pairs, run);
  });
  return joinLines([directions(random, turns, run), '', ...random.shuffled(lines)]);
}

/** One walk's nodes: a tangle, a chain that loops back, or a ring of pairs with perhaps a wrong exit. */
function trickyPart(random: Random, start: string, prefix: string): string[] {
  const goalChance = random.pick([0.1, 0.3, 0.6]);
  const kind = random.pick(['tangle', 'chain', 'chain', 'ring', 'ring']);
  const count = kind === 'ring' ? 2 * random.integer(2, 4) : random.integer(1, 7);
  const isGoal = (): boolean => random.chance(kind === 'ring' ? 0.05 : goalChance);
  const names = times(
    count,
    (index) => `${prefix}${index}${isGoal() ? 'Z' : random.pick(['', 'z', 'a', 'Zx'])}`,
  );
  names[count - 1] = start === 'AAA' ? 'ZZZ' : `${prefix}Z`;
  const exits = (index: number): string[] => {
    if (kind === 'tangle' || random.chance(0.04)) return [random.pick(names), random.pick(names)];
    if (kind === 'chain') return Array<string>(2).fill(names[index + 1] ?? random.pick(names));
    const next = ((index | 1) + 1) % count;
    return random
      .pick(['01', '01', '01', '10', '00'])
      .split('')
      .map((side) => names[next + Number(side)]);
  };
  return [nodeLine(start, exits(-1)), ...names.map((name, index) => nodeLine(name, exits(index)))];
}

export default defineGenerator({
  typical: (random, scale) => network(random, sizes(random, scale)),
  graded: {
    levels: LEVELS.length,
    make: (random, level) =>
      network(random, { ...LEVELS[level - 1], rings: random.shuffled(LEVELS[level - 1].rings) }),
    describe(level) {
      const { rings, turns } = LEVELS[level - 1];
      const steps = Number((product(rings) * turns).toPrecision(1));
      return `${rings.length} ghosts that meet after about ${steps.toLocaleString('en')} steps`;
    },
  },
  tricky(random) {
    const starts = [random.chance(0.9) ? 'AAA' : 'AA', 'A', 'long1A'].slice(0, random.integer(1, 3));
    const lines = starts.flatMap((start, ghost) => trickyPart(random, start, 'pqr'[ghost]));
    return joinLines([random.word(random.integer(1, 7), 'LR'), '', ...random.shuffled(lines)]);
  },
});
