import { Input } from '@aoc/core';
import { generateInput, joinLines, Random, times } from '@aoc/core/generate';
import { cellText } from '@aoc/core/explain';
import {
  answers,
  explain,
  refusal,
  testDiagnosis,
  testExplanations,
  testProperties,
  testSamples,
} from '@aoc/testkit';
import { Malformed } from '@aoc/testkit/reference';
import { readBricks, Side } from './bricks';
import explainer from './explain';
import generator from './generate';
import day, { settle } from './index';
import reference from './reference';
import shrinker from './shrink';
import { sortedBy } from './sorting';
import { solution } from './testing/solution';

testSamples(day, import.meta.url);
testExplanations({ day, generator, explainer, runs: 100 });
testDiagnosis({
  day,
  generator,
  shrinker,
  solution,
  largestScale: 0.3,
  faults: {
    'takes the file as sorted': { part: 1, lines: 4 },
    'falls with any supporter': { part: 2, lines: 4 },
  },
});
testProperties({ day, generator, reference, runs: 120 });

/** A lone cube far away, which rules the height map out. It is safe to remove, and drops nothing. */
const FAR_CUBE = '9007199254740991,-9007199254740991,1~9007199254740991,-9007199254740991,1\n';

const expectOnBothFloors = (lines, safe, falls) => {
  expect(answers(day, joinLines(lines), { work: 0 })).toEqual([`${safe}`, `${falls}`]);
  expect(answers(day, joinLines(lines) + FAR_CUBE)).toEqual([`${safe + 1}`, `${falls}`]);
};

it('counts one supporter once, however many cells it touches', () => {
  expectOnBothFloors(['0,0,1~2,0,1', '2,0,5~0,0,5'], 1, 1);
});

it('drops a bridge only with the brick under both its piers', () => {
  expectOnBothFloors(['0,0,9~2,0,9', '0,0,3~0,0,4', '2,0,7~2,0,6', '0,0,1~2,0,1'], 3, 3);
});

it('keeps the height of an upright brick', () => {
  expectOnBothFloors(['0,0,1~0,0,2', '1,0,1~1,0,1', '0,0,5~1,0,5'], 2, 1);
});

it('finds the common base of two tall towers', () => {
  const towers = times(2000, (index) => {
    const cube = `${2 * (index % 2)},0,${index + 2}`;
    return `${cube}~${cube}`;
  });
  // The base drops all 2001 others, and each tower drops 999 + 998 + … + 1 of its own.
  expectOnBothFloors(['0,0,1~2,0,1', ...towers, '0,0,3000~2,0,3000'], 3, 2001 + 999 * 1000);
});

it('takes bricks 10^15 long in every direction', () => {
  const n = 10 ** 15;
  const lines = [
    `0,5,1~${n},5,1`,
    `7,0,3~7,${n},3`,
    `7,${n},4~7,${n},${n}`,
    `0,${n},${2 * n}~${n},${n},${2 * n}`,
  ];
  expect(answers(day, joinLines(lines))).toEqual(['1', '6']);
});

it('tells heights apart by 1 just under 2^53', () => {
  const lines = ['0,0,1~0,0,9007199254740990', '1,0,1~1,0,9007199254740989'];
  expectOnBothFloors([...lines, '0,0,9007199254740991~1,0,9007199254740991'], 2, 1);
});

it('does not visit each of the million contacts between two crossed layers', () => {
  const layers = times(1000, (line) => `0,${line},1~999,${line},1\n${line},0,2~${line},999,2`);
  expect(answers(day, joinLines(layers), { work: 330_000 })).toEqual(['2000', '0']);
});

it('settles a full-size pile the same with the tree as with the height map', () => {
  const text = generateInput(generator, 1, 1);
  const [safe, falls] = answers(day, text);
  expectOnBothFloors([text], Number(safe), falls);
});

it('gives up at the work limit, which only the tree spends', () => {
  expect(answers(day, '0,0,1~0,0,1\n' + FAR_CUBE, { work: 1 })).toEqual(['limit', 'limit']);
});

it('names both bricks and the cell that they share', () => {
  const message = 'expected a brick in free space, found one that shares';
  expect(refusal(day, '1,0,4~1,2,4\n\n1,1,9~1,1,2')).toBe(`3:1: ${message} 1,1,4 with the brick on line 1`);
  expect(refusal(day, '0,7,2~1000000000000000,7,2\n99999,0,2~99999,1000000000000000,2')).toBe(
    `2:1: ${message} 99999,7,2 with the brick on line 1`,
  );
});

it('finds an overlap on either floor just when the reference does', () => {
  const random = new Random(22);
  const brick = () => {
    const end = times(3, () => random.integer(1, 5));
    return `${end}~${end.with(random.integer(0, 2), random.integer(1, 5))}`;
  };
  const verdict = (parse) => {
    try {
      parse();
      return 'clear';
    } catch (error) {
      if (error instanceof Malformed || /free space/.test(error.message)) return 'overlap';
      throw error;
    }
  };
  const verdicts = times(400, () => {
    const lines = times(random.integer(2, 9), brick);
    const expected = verdict(() => reference.parse(lines));
    const texts = [joinLines(lines), joinLines(lines) + FAR_CUBE];
    expect(texts.map((text) => verdict(() => day.parse(new Input(text))))).toEqual([expected, expected]);
    return expected;
  });
  expect(new Set(verdicts).size).toBe(2);
});

it('names the place of a slanted brick, a brick in the ground and a missing end', () => {
  expect(refusal(day, '0,0,1~0,0,1\n1,1,1~2,2,1')).toMatch(/^2:1: expected a straight brick/);
  expect(refusal(day, '0,0,1~0,0, 0')).toBe('1:12: expected a height of at least 1, found "0"');
  expect(refusal(day, '0,0,1')).toBe('1:6: expected "~", found the end of the line');
});

/** A part's drawing, and its table with each row as one string. */
function shown(text, part) {
  const { blocks, remark } = explain(day, explainer, text).parts[part - 1];
  const rowsOf = (kind) => blocks.find((block) => block.kind === kind)?.rows;
  return { grid: rowsOf('grid'), table: rowsOf('table').map((row) => row.map(cellText).join('|')), remark };
}

it('says whether a height map or the tree settled the bricks', () => {
  const told = (text) => JSON.stringify(explain(day, explainer, text));
  expect(told('0,0,1~2,0,1\n0,1,2~0,1,2')).toContain('The floor has only 6 cells');
  expect(told('0,0,1~2,0,1\n' + FAR_CUBE)).toContain('a tree of footprints is searched');
});

it('draws the stack, and tells what each brick rests on and drops', () => {
  const bridge = joinLines(['0,0,1~2,0,1', '0,0,3~0,0,3', '2,0,4~2,0,4', '0,0,9~2,0,9']);
  expect(shown(bridge, 1).grid).toEqual(['ddd   d', 'b c   b', 'AAA   A', '===   =']);
  expect(shown(bridge, 2).table).toEqual([
    '1A|0,0,1~2,0,1|ground|2B 3C 4D|3',
    '2B|0,0,2~0,0,2|1A||0',
    '3C|2,0,2~2,0,2|1A||0',
    '4D|0,0,3~2,0,3|2B 3C||0',
  ]);
});

it('sorts by any safe integers, and keeps the order of equals', () => {
  const random = new Random(1);
  const bases = [0, 2 ** 31, 2 ** 32, 2 ** 43, 2 ** 53 - 5000];
  const xs = times(
    500,
    () => random.pick([1, -1]) * (random.pick(bases) + random.pick([1, 2, 2047, 2048, 4999])),
  );
  const bricks = readBricks(new Input(joinLines(xs.map((x) => `${x},0,1~${x},0,1`))));
  const all = Int32Array.from(xs, (_, index) => index + 1);
  expect([...sortedBy(bricks, all, Side.MinX)]).toEqual([...all].sort((a, b) => xs[a - 1] - xs[b - 1]));
});

it('gives up on more spread bricks than it can index', () => {
  expect(() => settle({ bricks: { count: 3e6 }, floor: undefined }, 1000n)).toThrow(/at most 2500000/);
});
