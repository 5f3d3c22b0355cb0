import {
  add,
  InputError,
  isEmpty,
  isLetter,
  minBy,
  Scanner,
  sortedBy,
  windows,
  type Exact,
  type Input,
  type Range,
} from '@aoc/core';

/**
 * Every range meets every map, so the time grows as (seeds + lines) × (maps + 10). The ten stand for reading
 * and sorting. A real almanac comes to about 4,000.
 */
const LARGEST_SIZE = 20_000_000;
const TOO_LARGE = `the almanac is past the limit of ${LARGEST_SIZE / 1e6} million for (seeds + lines) × (maps + 10)`;

/** A line of a map: it adds `shift` to each value in its range. */
export interface Rule extends Range<Exact> {
  readonly start: number;
  readonly shift: number;
  readonly line: number;
  readonly mark: number;
}

export interface CategoryMap {
  /** The category that it leads to, such as "soil". `mark` is the place of that name. */
  readonly to: string;
  readonly mark: number;
  /** In rising order. None is empty, and no two overlap. */
  readonly rules: readonly Rule[];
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
  for (let maps = 1; !scan.atEnd(); maps++) {
    if ((seeds.length + input.lineCount) * (maps + 10) > LARGEST_SIZE) throw new InputError(TOO_LARGE);
    const mark = scan.mark();
    const from = readCategory(scan, 'a heading such as "seed-to-soil map:"');
    if (mapFrom.has(from)) throw input.expected(mark, 'only one map from each category', 'a second');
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
  const mark = scan.mark();
  const to = readCategory(scan, 'the name of a category');
  scan.keyword('map');
  scan.expect(':');
  scan.endLine();
  const listed = scan.repeat(readRule, () => scan.seesDigit()).filter((rule) => !isEmpty(rule));
  const rules = sortedBy(listed, ({ start }) => start);
  requireNoOverlap(rules, scan.input);
  return { to, mark, rules };
}

/** 70 12 9 */
function readRule(scan: Scanner): Rule {
  const [line, mark] = [scan.line, scan.mark()];
  const destination = scan.integer('a destination');
  const source = scan.integer('a source');
  const length = scan.integer('a length');
  scan.endLine();
  return { start: source, end: add(source, length), shift: destination - source, line, mark };
}

/** Blames the first line that repeats an earlier source, or else the later of the lowest two rules that overlap. */
function requireNoOverlap(rules: readonly Rule[], input: Input): void {
  const overlaps = windows(rules, 2).filter(([lower, upper]) => upper.start < lower.end);
  if (overlaps.length === 0) return;
  const blamed = minBy(overlaps, ([lower, upper]) => (lower.start === upper.start ? upper.line : Infinity));
  const [earlier, later] = sortedBy(blamed, ({ line }) => line);
  const found = `one that overlaps that of line ${earlier.line}`;
  throw input.expected(later.mark, 'a source range apart from the others of its map', found);
}

function chainOf(mapFrom: ReadonlyMap<string, CategoryMap>, input: Input): CategoryMap[] {
  let map = mapFrom.get('seed');
  if (!map) throw new InputError('expected a map from "seed", found none');
  const chain = new Set([map]);
  while (map.to !== 'location') {
    const next = mapFrom.get(map.to);
    if (!next || chain.has(next)) {
      const name = input.quote(map.mark, map.mark + map.to.length);
      const fault = next ? 'which closes a loop' : 'from which there is no map';
      throw input.expected(map.mark, 'a chain of maps that reaches "location"', `${name}, ${fault}`);
    }
    chain.add(next);
    map = next;
  }
  return [...chain];
}
