import { chunks, sortedBy, tally } from '@aoc/core';
import { stretches, defineShrinker, withoutStretches, type Lines, type ModelMove } from '@aoc/core/shrink';
import { CUT } from '../src/cluster';
import day from '../src/index';
import type { Wiring } from '../src/wiring';
import { splitsOf } from './cuts';

const FEWEST_WIRES = 4;
/** The sides of real inputs are about equal, and methods that sample or bisect the graph lean on it. */
const MOST_LOPSIDED = 1.5;
/** How many components a bold merge leaves on each side, besides the ends of the cut. */
const FEW = [2, 3, 5, 9, 20, 60];
const TRIES_PER_SIZE = 4;

interface Side {
  /** The components that have a cut wire, and the others. */
  readonly ends: readonly string[];
  readonly inner: readonly string[];
}

/** A wire as it is listed: the name before the colon, and one after it. */
type Listing = readonly [string, string];

/** The first pair of arcs is not a wire. */
function wiresIn({ names, heads }: Wiring): Listing[] {
  return chunks(heads, 2)
    .slice(1)
    .map(([to, from]) => [names.text(from), names.text(to)]);
}

/** Without repeats, and without wires from a component to itself. */
function distinct(listings: readonly Listing[]): Listing[] {
  const seen = new Set<string>();
  return listings.filter(([a, b]) => a !== b && seen.size < seen.add(a < b ? `${a} ${b}` : `${b} ${a}`).size);
}

function hasEnoughWires(wires: readonly Listing[]): boolean {
  return [...tally(wires.flat()).values()].every((count) => count >= FEWEST_WIRES);
}

/** The two sides of the cut, or none for an input without an answer. */
function sidesOf(wiring: Wiring): Side[] {
  const splits = splitsOf(wiring);
  if (splits.length !== 1 || splits[0].wires.length < CUT) return [];
  const [{ sides, wires }] = splits;
  const named = (components: number[]): string[] => components.map((one) => wiring.names.text(one));
  return sides.map((members, side) => {
    const ends = new Set(wires.map((wire) => wire[side]));
    return { ends: named([...ends]), inner: named(members.filter((one) => !ends.has(one))) };
  });
}

/** A move on the wires. It proposes only graphs in which every component keeps four. */
function rewiring(variants: (wires: Listing[], wiring: Wiring) => Iterable<Listing[]>): ModelMove<Wiring> {
  return function* (_, wiring) {
    for (const variant of variants(wiresIn(wiring), wiring)) {
      const wires = distinct(variant);
      if (!hasEnoughWires(wires)) continue;
      const lineOf = new Map<string, string>();
      for (const [from, to] of wires) lineOf.set(from, `${lineOf.get(from) ?? `${from}:`} ${to}`);
      yield [...lineOf.values()];
    }
  };
}

/** Merges each lost component into one that stays on its side, so the cut stays as it is. `turn` varies which. */
function merged(wires: Listing[], sides: Side[], lost: ReadonlySet<string>, turn: number): Listing[] {
  const heirs = new Map<string, string>();
  for (const { ends, inner } of sides) {
    const kept = [...ends, ...inner.filter((name) => !lost.has(name))];
    for (const name of inner) if (lost.has(name)) heirs.set(name, kept[(heirs.size + turn) % kept.length]);
  }
  return wires.map(([from, to]) => [heirs.get(from) ?? from, heirs.get(to) ?? to]);
}

/** Ever smaller sets of inner components, taken from both sides in turn so that these stay about equal. */
function* innerChunks(sides: Side[]): Iterable<Set<string>> {
  const spread = sides.flatMap(({ inner }) =>
    inner.map((name, index) => ({ name, place: index / inner.length })),
  );
  const inner = sortedBy(spread, ({ place }) => place).map(({ name }) => name);
  for (const [start, end] of stretches(inner.length)) yield new Set(inner.slice(start, end));
}

const mergeComponents = rewiring(function* (wires, wiring) {
  const sides = sidesOf(wiring);
  const allBut = FEW.map((few) => new Set(sides.flatMap(({ inner }) => inner.slice(few))));
  for (const lost of allBut.filter(({ size }) => size > 0)) {
    for (let turn = 0; turn < TRIES_PER_SIZE; turn++) yield merged(wires, sides, lost, turn);
  }
  for (const lost of innerChunks(sides)) yield merged(wires, sides, lost, 0);
});

const dropComponents = rewiring(function* (wires, wiring) {
  for (const lost of innerChunks(sidesOf(wiring)))
    yield wires.filter(([a, b]) => !lost.has(a) && !lost.has(b));
});

const dropWires = rewiring((wires) => withoutStretches(wires));

/** Saves a line by listing its wires under their other ends. */
const dissolveLines = rewiring(function* (wires) {
  const firstNames = new Set(wires.map(([from]) => from));
  for (const name of firstNames) {
    const turned = wires.filter(([from]) => from === name).map(([, to]): Listing => [to, name]);
    if (turned.every(([from]) => firstNames.has(from)))
      yield [...wires.filter(([from]) => from !== name), ...turned];
  }
});

function isTypical(lines: Lines, wiring: Wiring): boolean {
  if (!lines.every((line) => /^[a-z]{3}:( [a-z]{3})+$/.test(line))) return false;
  if (new Set(lines.map((line) => line.slice(0, 3))).size < lines.length) return false;
  const wires = wiresIn(wiring);
  if (distinct(wires).length < wires.length || !hasEnoughWires(wires)) return false;
  // In real inputs no two cut wires share an end.
  const sizes = sidesOf(wiring).flatMap(({ ends, inner }) => (ends.length === CUT ? CUT + inner.length : []));
  return sizes.length === 2 && Math.max(...sizes) <= MOST_LOPSIDED * Math.min(...sizes);
}

export default defineShrinker(day, {
  isTypical,
  moves: [mergeComponents, dropComponents, dropWires, dissolveLines],
  hint: 'There are too many sets of three wires to try. Think of the routes from a component on one side to one on the other: what must they all do?',
});
