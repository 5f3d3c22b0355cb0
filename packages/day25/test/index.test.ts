import { cellText } from '@aoc/core/explain';
import { generateInput, times } from '@aoc/core/generate';
import { runDay } from '@aoc/core/run';
import { answer, explain, refusal, testDay } from '@aoc/testkit';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import day from '../src/index';
import reference from './reference';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  smallScale: 0.008,
  diagnosis: {
    // Two groups in which every component has four wires take ten components, which five lines cannot list.
    faults: {
      'counts only the names before a colon': { part: 1, lines: 8 },
      'takes the first and the last line to be on different sides': { part: 1, lines: 9 },
    },
  },
});

/** Each component is wired to the next two, so it takes four wires to split a ring. */
const ring = (name, size = 5) =>
  times(size, (index) => `${name}${index}: ${name}${(index + 1) % size} ${name}${(index + 2) % size}`).join(
    '\n',
  );
const solve = (...lines) => answer(day, 1, lines.join('\n'));
const reason = (...lines) => runDay(day, lines.join('\n')).reasons.part1.message;

it('finds a cut whose wires share an end', () => {
  expect(solve(ring('a'), ring('b', 7), 'a0: b0 b1 b2')).toBe('35');
});

it('finds a cut round a single component', () => {
  expect(solve(ring('a', 300), 'z: a0 a100 a200')).toBe('300');
});

it('finds a lopsided cut in a long, thin graph', () => {
  expect(solve(ring('a', 5000), ring('b'), 'a0: b0', 'a1: b1', 'a2: b2')).toBe('25000');
});

it('takes a wire listed twice as one, and ignores a wire from a component to itself', () => {
  expect(solve(ring('a'), 'z: a0 a1 a0 a2 z', 'a1: z')).toBe('5');
  expect(solve(ring('a'), 'z: a0 a1', 'a1: z')).toBe('none');
});

it('takes names as typed', () => {
  expect(solve(ring('a'), ring('A', 6), 'a0: A0 A1 A2')).toBe('30');
});

it('has no answer if the smallest cut is not three', () => {
  expect(reason(ring('a'), ring('b'))).toMatch(/are not connected at all$/);
  expect(reason(ring('a'), ring('b'), 'a0: b0')).toMatch(/come apart if one wire is cut$/);
  expect(reason(ring('a'), ring('b'), 'a0: b0 b1')).toMatch(/come apart if two wires are cut$/);
  expect(reason(ring('a', 9))).toBe('no three wires split the components in two');
  expect(solve('a: a')).toBe('none');
});

it('sees a second cut of three, beside the first or behind it, in whatever order it asks', () => {
  for (let size = 5; size < 25; size++) {
    expect(solve(ring('a', size), 'y: a0 a1 a2', 'z: a2 a3 a4')).toBe('several');
    expect(solve(ring('a', size), ring('b'), ring('c', size), 'b0: a0 a1 a2', 'b1: c0 c1 c2')).toBe(
      'several',
    );
  }
});

it('sees a second cut round a component that has half of its wires on each side', () => {
  for (let size = 5; size < 25; size++) {
    expect(solve(ring('a', size), ring('b'), 'z: a0 a1 b0 b1', 'a2: b2')).toBe('several');
    expect(solve(ring('a', size), ring('b'), 'z: a0 a1 a2 b0 b1 b2')).toBe('several');
    expect(solve(ring('a', size), ring('b'), 'z: a0 a1 a3 b0 b1', 'a2: b2')).toBe(String(5 * (size + 1)));
  }
});

it('puts a smaller cut before several of three', () => {
  expect(solve(ring('a'), ...times(30, (index) => `y${index}: a0 a1 a2`), 'z: a3 a4')).toBe('none');
});

it('generates components with four wires or more, each listed once', () => {
  const wires = reference.parse(generateInput(generator, 1, 0.1).trim().split('\n'));
  const ends = wires.flat();
  expect(new Set(wires.map(String)).size).toBe(wires.length);
  expect(ends.filter((name) => ends.filter((end) => end === name).length < 4)).toEqual([]);
});

it.each([
  ['abc def', '1:5: expected ":", found "def"'],
  ['abc:', '1:5: expected a name, found the end of the line'],
  ['abc: def, ghi', '1:9: expected a name, found ","'],
])('refuses %s', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

describe('the working', () => {
  const working = (...lines) => explain(day, explainer, lines.join('\n')).parts[0];
  const tables = ({ blocks }) =>
    blocks.filter(({ kind }) => kind === 'table').map(({ rows }) => rows.map((row) => row.map(cellText)));

  it('shows the wires, the sides, and a path through each wire', () => {
    const part = working(ring('a'), ring('b', 7), 'a0: b0', 'b1: a1', 'a2: b2');
    const [wires, sides, paths] = tables(part);
    expect(wires.map((row) => row.slice(1))).toEqual(times(3, (index) => [`a${index}`, `b${index}`]));
    expect(part.blocks.find(({ kind }) => kind === 'table').lines).toEqual([13, 14, 15]);
    expect(sides.map((row) => row.at(-1))).toEqual(['5', '7']);
    expect(paths.map(([, path]) => path.match(/(\d) ╳ .\1/)[1]).sort()).toEqual(['0', '1', '2']);
    expect(part.blocks.find(({ kind }) => kind === 'graph').edges).toHaveLength(27);
    expect(part.remark).toBe('cutting a0/b0, a1/b1 and a2/b2 leaves groups of 5 and 7');
  });

  it('shows two different cuts of three, or the smaller cut', () => {
    for (let size = 5; size < 15; size++) {
      const [cuts] = tables(
        working(ring('a', size), ring('b'), ring('c', size), 'b0: a0 a1 a2', 'b1: c0 c1 c2'),
      );
      expect(cuts.map(([wires]) => wires).sort()).toEqual(['a0/b0 a1/b0 a2/b0', 'b1/c0 b1/c1 b1/c2']);
    }
    expect(tables(working(ring('a'), ring('b', 6), 'a0: b0'))).toEqual([[['a0/b0', '5 and 6']]]);
  });
});

it('shrinks only to inputs in which every component keeps four wires', () => {
  const lines = generateInput(generator, 1, 0.012).trim().split('\n');
  const proposals = shrinker.moves.flatMap((move) => [...move(lines)]);
  const fewest = proposals.map((proposal) => {
    const ends = reference.parse(proposal).flat();
    return Math.min(...ends.map((name) => ends.filter((end) => end === name).length));
  });
  expect(Math.min(...fewest)).toBe(4);
});
