import { add, InputError, isLetter, Scanner, sortedBy, type Exact, type Input, type Range } from '@aoc/core';
import { isHuge, packRules, requireRoomForMap } from './general/huge-almanac';
import { requireNoOverlap } from './general/overlap';

/** A line of a map: it adds `shift` to each value in its range. `offset` is its place in the input. */
export interface Rule extends Range<Exact> {
  readonly start: number;
  readonly shift: number;
  readonly offset: number;
}

/** The rules of one map, in rising order of their ranges: an array, or for a huge input a packed list. */
export type Rules = Pick<readonly Rule[], 'length' | 'at'>;

export interface CategoryMap {
  /** The category that it leads to, such as "soil", and the place of that name in the input. */
  readonly to: string;
  readonly toOffset: number;
  readonly rules: Rules;
}

export interface Almanac {
  readonly seeds: readonly number[];
  /** The maps that lead from seed to location, in that order. */
  readonly chain: readonly CategoryMap[];
}

export function readAlmanac(input: Input): Almanac {
  const scan = new Scanner(input);
  scan.keyword('seeds');
  scan.expect(':');
  const seeds = scan.integers('a seed');
  if (seeds.length === 0) throw scan.expected('a seed');
  scan.endLine('a seed or the end of the line');

  const mapFrom = new Map<string, CategoryMap>();
  while (!scan.atEnd()) {
    requireRoomForMap(scan, mapFrom.size);
    const offset = scan.at;
    const from = readCategory(scan, 'a heading such as "seed-to-soil map:"');
    if (mapFrom.has(from)) throw input.expected(offset, 'only one map from each category', 'a second');
    mapFrom.set(from, readMap(scan));
  }
  return { seeds, chain: chainOf(mapFrom, input) };
}

function readCategory(scan: Scanner, what: string): string {
  if (!isLetter(scan.peek())) throw scan.expected(what);
  return scan.name().toLowerCase();
}

/** The rest of a heading, `-to-soil map:`, and the rules under it. */
function readMap(scan: Scanner): CategoryMap {
  scan.expect('-');
  scan.keyword('to');
  scan.expect('-');
  const to = readCategory(scan, 'the name of a category');
  const toOffset = scan.at - to.length;
  scan.keyword('map');
  scan.expect(':');
  scan.endLine();
  const rules = isHuge(scan) ? packRules(scan, readRules) : sortedBy(readRules(scan), ({ start }) => start);
  requireNoOverlap(rules, scan.input);
  return { to, toOffset, rules };
}

function* readRules(scan: Scanner): Iterable<Rule> {
  while (scan.seesDigit()) {
    const offset = scan.at;
    const destination = scan.integer('a destination');
    const start = scan.integer('a source');
    const length = scan.integer('a length');
    scan.endLine();
    if (length > 0) yield { start, end: add(start, length), shift: destination - start, offset };
  }
}

function chainOf(mapFrom: ReadonlyMap<string, CategoryMap>, input: Input): CategoryMap[] {
  let map = mapFrom.get('seed');
  if (!map) throw new InputError('expected a map from "seed", found none');
  const chain = new Set([map]);
  while (map.to !== 'location') {
    const next = mapFrom.get(map.to);
    if (!next || chain.has(next)) {
      const name = input.quote(map.toOffset, map.toOffset + map.to.length);
      const fault = next ? 'which closes a loop' : 'from which there is no map';
      throw input.expected(map.toOffset, 'a chain of maps that reaches "location"', `${name}, ${fault}`);
    }
    chain.add(next);
    map = next;
  }
  return [...chain];
}
