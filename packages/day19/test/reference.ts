import { defineReference, groups, integer, malformed, records, sum, tooBig } from '@aoc/testkit/reference';

interface Rule {
  readonly test?: { readonly category: number; readonly isLess: boolean; readonly value: number };
  readonly target: string;
}

type Workflows = Map<string, Rule[]>;

function readRule(text: string, isLast: boolean): Rule {
  if (isLast) return { target: groups(text, /^([a-z\d]+)$/i)[0] };
  const [letter, sign, value, target] = groups(text, /^([xmas])([<>])(\d+):([a-z\d]+)$/i);
  const category = 'xmas'.indexOf(letter.toLowerCase());
  return { test: { category, isLess: sign === '<', value: Number(integer(value)) }, target };
}

function verdict(workflows: Workflows, part: number[]): string {
  const holds = ({ test }: Rule): boolean =>
    !test || (test.isLess ? part[test.category] < test.value : part[test.category] > test.value);
  const visited: string[] = [];
  let name = 'in';
  while (name !== 'A' && name !== 'R') {
    if (visited.includes(name)) return 'loop';
    visited.push(name);
    name = workflows.get(name)?.find(holds)?.target ?? malformed();
  }
  return name;
}

/** Cuts each axis at every number that a rule names, and sends one part from each block of that grid. */
function combinations(workflows: Workflows): number | 'none' {
  const tests = [...workflows.values()].flat().flatMap(({ test }) => test ?? []);
  let blocks = [{ part: [] as number[], size: 1 }];
  for (let axis = 0; axis < 4; axis++) {
    const named = tests
      .filter(({ category }) => category === axis)
      .map(({ value, isLess }) => (isLess ? value : value + 1));
    const edges = [...new Set([1, 4001, ...named])]
      .filter((edge) => edge >= 1 && edge <= 4001)
      .sort((a, b) => a - b);
    blocks = blocks.flatMap(({ part, size }) =>
      edges
        .slice(1)
        .map((end, index) => ({ part: [...part, edges[index]], size: size * (end - edges[index]) })),
    );
    if (blocks.length > 50_000) tooBig();
  }
  const verdicts = blocks.map(({ part }) => verdict(workflows, part));
  if (verdicts.includes('loop')) return 'none';
  return blocks.reduce((total, { size }, index) => total + (verdicts[index] === 'A' ? size : 0), 0);
}

export default defineReference({
  parse(lines) {
    const workflows: Workflows = new Map();
    const parts: number[][] = [];
    for (const line of records(lines).map((spaced) => spaced.replace(/ ?([{}<>:,=]) ?/g, '$1'))) {
      if (parts.length > 0 || line.startsWith('{')) {
        parts.push(
          groups(line, /^\{x=(\d+),m=(\d+),a=(\d+),s=(\d+)\}$/i).map((text) => Number(integer(text))),
        );
        continue;
      }
      const [name, body] = groups(line, /^([a-z\d]+)\{(.*)\}$/i);
      if (workflows.has(name) || name === 'A' || name === 'R') malformed();
      workflows.set(
        name,
        body.split(',').map((text, index, all) => readRule(text, index === all.length - 1)),
      );
    }
    const used = ['in', ...[...workflows.values()].flat().map(({ target }) => target)];
    if (used.some((name) => name !== 'A' && name !== 'R' && !workflows.has(name))) malformed();
    return { workflows, parts };
  },
  part1: ({ workflows, parts }) =>
    parts.some((part) => verdict(workflows, part) === 'loop')
      ? 'none'
      : sum(parts.filter((part) => verdict(workflows, part) === 'A').flat()),
  part2: ({ workflows }) => combinations(workflows),
});
