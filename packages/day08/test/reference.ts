import { defineReference, groups, malformed, records, tooBig } from '@aoc/testkit/reference';

interface Documents {
  readonly turns: string;
  readonly nodes: Map<string, string[]>;
}

/** Moves all the walkers a step at a time, until they have arrived or everything is as it once was. */
function walk(
  { turns, nodes }: Documents,
  starts: string[],
  isGoal: (name: string) => boolean,
): number | 'none' {
  if (starts.length === 0) return 'none';
  const seen = new Set<string>();
  let places = starts;
  for (let step = 0; step < 20_000; step++) {
    if (places.every(isGoal)) return step;
    if (step % turns.length === 0) {
      if (seen.has(places.join())) return 'none';
      seen.add(places.join());
    }
    places = places.map((name) => (nodes.get(name) ?? [])['LR'.indexOf(turns[step % turns.length])]);
  }
  return tooBig();
}

export default defineReference({
  parse(lines): Documents {
    const [first, ...rest] = records(lines);
    const nodes = new Map<string, string[]>();
    for (const line of rest) {
      const [name, ...exits] = groups(line, /^([a-z\d]+) ?= ?\( ?([a-z\d]+) ?, ?([a-z\d]+) ?\)$/i);
      if (nodes.has(name)) malformed();
      nodes.set(name, exits);
    }
    if (nodes.size === 0 || [...nodes.values()].flat().some((name) => !nodes.has(name))) malformed();
    return { turns: groups(first, /^([LR]+)$/i)[0].toUpperCase(), nodes };
  },
  part1: (documents) => walk(documents, documents.nodes.has('AAA') ? ['AAA'] : [], (name) => name === 'ZZZ'),
  part2(documents) {
    const starts = [...documents.nodes.keys()].filter((name) => name.endsWith('A'));
    return walk(documents, starts, (name) => name.endsWith('Z'));
  },
});
