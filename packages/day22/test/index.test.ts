import { Input, times } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { generateInput, joinLines, Random } from '@aoc/core/generate';
import { answers, explain, refusal, testDay } from '@aoc/testkit';
import { Malformed } from '@aoc/testkit/reference';
import day from '../src/index';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import shrinker from '../workbench/shrink';
import reference from './reference';

await testDay(import.meta.url, {
  runs: 120,
  diagnosis: {
    largestScale: 0.3,
    faults: {
      'takes the file as sorted': { part: 1, lines: 4 },
      'falls with any supporter': { part: 2, lines: 4 },
    },
  },
});

/** A lone cube far away, which rules a map of the floor out. It is safe to remove, and drops nothing. */
const FAR_CUBE = '9007199254740991,-9007199254740991,1~9007199254740991,-9007199254740991,1\n';

const expectOnBothFloors = (lines, safe, falls) => {
  expect(answers(day, joinLines(lines))).toEqual([`${safe}`, `${falls}`]);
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

it('lets each brick of a layer rest on a thousand that cross it', () => {
  const layers = times(1000, (line) => `0,${line},1~999,${line},1\n${line},0,2~${line},999,2`);
  expect(answers(day, joinLines(layers))).toEqual(['2000', '0']);
});

it('settles a full-size pile the same pair by pair as with the map', () => {
  const text = generateInput(generator, 1, 1);
  const [safe, falls] = answers(day, text);
  expectOnBothFloors([text], Number(safe), falls);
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

it('refuses over 20,000 bricks that are far apart', () => {
  const tower = joinLines(times(20_000, (index) => `0,0,${index + 1}~0,0,${index + 1}`));
  expect(refusal(day, tower + FAR_CUBE)).toMatch(/20001 bricks, and the limit is 20000 /);
});

it.each([
  ['0,0,1~0,4,1', true],
  ['0,0,1~0,5,1', false],
  ['0,4,1~0,0,1', false],
  ['9,0,1~10,0,1', false],
  ['0,0,2~0,0,2', false],
])('tells whether %s is typical: %s', (line, isTypical) => {
  expect(shrinker.isTypical([line])).toBe(isTypical);
});

describe('the explanation', () => {
  const BRIDGE = joinLines(['0,0,9~2,0,9', '', '0,0,1~2,0,1', '0,0,3~0,0,3', '2,0,4~2,0,4']);
  const blocksOf = (text, part, kind) =>
    explain(day, explainer, text).parts[part - 1].blocks.filter((block) => block.kind === kind);

  it('says whether the floor is small enough to map', () => {
    expect(blocksOf('0,0,1~2,0,1\n0,1,2~0,1,2', 1, 'method')[0].text).toContain('The floor has only 6 cells');
    expect(blocksOf('0,0,1~2,0,1\n' + FAR_CUBE, 1, 'method')[0].shortcut).toBe(false);
  });

  it('draws one slice for each y, so that a brick behind another shows', () => {
    const [{ rows, details }] = blocksOf(joinLines(['0,0,1~1,0,1', '0,1,1~0,1,1', '1,0,5~1,1,5']), 1, 'grid');
    expect(rows).toEqual([' c│ c', 'AA│b ', '==│==']);
    expect(details[1][3]).toBe('brick 2B, at x 0, y 1; 0 would fall without it');
  });

  it('tells what each brick rests on and drops, with its line', () => {
    const [{ rows, lines }] = blocksOf(BRIDGE, 2, 'table');
    expect(rows.map((row) => row.map(cellText).join('|'))).toEqual([
      '2B|0,0,1~2,0,1|ground|3C 4D 1A|3',
      '3C|0,0,2~0,0,2|2B||0',
      '4D|2,0,2~2,0,2|2B||0',
      '1A|0,0,3~2,0,3|3C 4D||0',
    ]);
    expect(lines).toEqual([3, 4, 5, 1]);
  });

  it.each([1, 2])("leads from each row of part %i to that row's own brick", (part) => {
    const text = generateInput(generator, 1, 1);
    const [[{ details, marks, legend }], [{ rows }]] = ['grid', 'table'].map((kind) =>
      blocksOf(text, part, kind),
    );
    const linked = rows.map(
      ([
        [
          {
            place: [x, y],
          },
        ],
      ]) => [/^brick (\w+),/.exec(details[y][x])[1], legend[marks[y][x]].label],
    );
    expect(linked.map(([name]) => name)).toEqual(rows.map(([name]) => cellText(name)));
    const isSafe = (row) => cellText(row[4]) === (part === 1 ? '1' : '0');
    expect(linked.map(([, label]) => label === 'safe to remove')).toEqual(rows.map(isSafe));
  });
});
