import { Byte, Input, InputError, isDigit, isLetter, lowerCase, Names, Scanner } from '@aoc/core';
import { Rules } from './rules';

export interface CategoryMap {
  /** The id of the category that the map leads to, and the offset of that name in its heading. */
  readonly target: number;
  readonly targetOffset: number;
  /** Its rules are those from `first` up to, but without, `end`. */
  readonly first: number;
  readonly end: number;
}

export interface Almanac {
  /** The numbers of the first line, as written. */
  readonly seeds: Float64Array;
  readonly rules: Rules;
  /** The maps that lead from seed to location, in that order. */
  readonly chain: readonly CategoryMap[];
}

export function parseAlmanac(input: Input): Almanac {
  const scan = new Scanner(input);
  const seeds = readSeeds(scan);
  const categories = new Categories(scan);
  const rules = new Rules(scan);
  const mapFrom: (CategoryMap | undefined)[] = [];
  while (!scan.atEnd()) {
    const headingOffset = scan.at;
    const source = categories.read('a heading such as "seed-to-soil map:"');
    if (mapFrom[source])
      throw input.expected(headingOffset, `only one map from ${categories.quote(source)}`, 'a second');
    scan.expect(Byte.Minus);
    scan.keyword('to');
    scan.expect(Byte.Minus);
    scan.peek();
    const targetOffset = scan.at;
    const target = categories.read('the name of a category');
    scan.keyword('map');
    scan.expect(Byte.Colon);
    scan.endLine();
    const first = rules.count;
    rules.readMap();
    mapFrom[source] = { target, targetOffset, first, end: rules.count };
  }
  return { seeds, rules, chain: followChain(input, categories, mapFrom) };
}

function readSeeds(scan: Scanner): Float64Array {
  scan.keyword('seeds');
  scan.expect(Byte.Colon);
  const seeds = new Float64Array(scan.bytes.indexOf(Byte.Newline) >> 1);
  let count = 0;
  do seeds[count++] = scan.integer('a seed');
  while (isDigit(scan.peek()));
  scan.endLine('a seed or the end of the line');
  return seeds.subarray(0, count);
}

function followChain(
  input: Input,
  categories: Categories,
  mapFrom: (CategoryMap | undefined)[],
): CategoryMap[] {
  const location = categories.find('location');
  const seed = categories.find('seed');
  let map = seed < 0 ? undefined : mapFrom[seed];
  if (!map) throw new InputError('expected a map from "seed", found none');
  const chain = [map];
  const visited = new Uint8Array(categories.size);
  visited[seed] = 1;
  while (map.target !== location) {
    const next: CategoryMap | undefined = mapFrom[map.target];
    if (!next || visited[map.target]) {
      const fault = next ? 'which closes a loop' : 'from which there is no map';
      const found = `${categories.quote(map.target)}, ${fault}`;
      throw input.expected(map.targetOffset, 'a chain of maps that reaches "location"', found);
    }
    visited[map.target] = 1;
    chain.push((map = next));
  }
  return chain;
}

/** Names in any case: they are interned from a copy of the input, in which each is first put in lower case. */
class Categories extends Names {
  private readonly lowered: Uint8Array;

  constructor(private readonly scan: Scanner) {
    const copy = new Input(scan.bytes.subarray(0, -1));
    super(copy, 16);
    this.lowered = copy.bytes;
  }

  read(what: string): number {
    const { scan, lowered } = this;
    if (!isLetter(scan.peek())) throw scan.expected(what);
    const start = scan.word(what);
    for (let at = start; at < scan.at; at++) lowered[at] = lowerCase(lowered[at]);
    return this.intern(start, scan.at);
  }
}
