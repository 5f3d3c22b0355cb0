import {
  defineReference,
  groups,
  integer,
  malformed,
  records,
  type ReferenceAnswer,
} from '@aoc/testkit/reference';

interface Rule {
  readonly destination: bigint;
  readonly source: bigint;
  readonly length: bigint;
}

const covers = (start: bigint, length: bigint, value: bigint): boolean =>
  start <= value && value < start + length;

const overlap = (a: Rule, b: Rule): boolean =>
  [a.source, b.source].some(
    (value) => covers(a.source, a.length, value) && covers(b.source, b.length, value),
  );

function parseChain(lines: string[]): Rule[][] {
  const maps = new Map<string, { to: string; rules: Rule[] }>();
  let rules: Rule[] | undefined;
  for (const line of lines) {
    if (/^\d/.test(line)) {
      const [destination, source, length] = groups(line, /^(\d+) (\d+) (\d+)$/).map(integer);
      const rule = { destination, source, length };
      if (!rules || rules.some((other) => overlap(rule, other))) malformed();
      rules.push(rule);
    } else {
      const [from, to] = groups(line.toLowerCase(), /^([a-z][a-z\d]*) ?- ?to ?- ?([a-z][a-z\d]*) map ?:$/);
      if (maps.has(from)) malformed();
      maps.set(from, { to, rules: (rules = []) });
    }
  }
  const chain: Rule[][] = [];
  for (let name = 'seed'; name !== 'location';) {
    const map = maps.get(name) ?? malformed();
    maps.delete(name);
    chain.push(map.rules);
    name = map.to;
  }
  return chain;
}

function convert(value: bigint, rules: Rule[]): bigint {
  const rule = rules.find(({ source, length }) => covers(source, length, value));
  return rule ? value - rule.source + rule.destination : value;
}

function lowest(seeds: bigint[], chain: Rule[][]): ReferenceAnswer {
  if (seeds.length === 0) return 'none';
  return seeds.map((seed) => chain.reduce(convert, seed)).reduce((a, b) => (a < b ? a : b));
}

/** Every seed that may land on the edge of some rule. Between two of them, locations only rise. */
function edgeSeeds(chain: Rule[][]): bigint[] {
  return chain.reduceRight<bigint[]>((later, rules) => {
    const origins = rules.flatMap(({ destination, source, length }) => [
      source,
      source + length,
      ...later
        .filter((value) => covers(destination, length, value))
        .map((value) => value - destination + source),
    ]);
    return [...new Set([...later, ...origins])];
  }, []);
}

/** All the seeds of a short range; of a long one, those that could be the best. */
function seedsToTry(start: bigint, length: bigint, chain: Rule[][]): bigint[] {
  if (length <= 100n) return Array.from({ length: Number(length) }, (_, index) => start + BigInt(index));
  return [start, ...edgeSeeds(chain).filter((seed) => covers(start, length, seed))];
}

export default defineReference({
  parse(lines) {
    const [first, ...rest] = records(lines);
    const seeds = groups(first, /^seeds ?: ?(\d[\d ]*)$/i)[0]
      .split(' ')
      .map(integer);
    return { seeds, chain: parseChain(rest) };
  },
  part1: ({ seeds, chain }) => lowest(seeds, chain),
  part2({ seeds, chain }) {
    if (seeds.length % 2 === 1) return 'none';
    return lowest(
      seeds.flatMap((start, at) => (at % 2 === 0 ? seedsToTry(start, seeds[at + 1], chain) : [])),
      chain,
    );
  },
});
