import { cellText } from '@aoc/core/explain';
import { Random } from '@aoc/core/generate';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import { listArrangements } from '../workbench/arrangements';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import shrinker from '../workbench/shrink';
import reference from './reference';
import { solution } from './solution';

await testDay(import.meta.url, {
  runs: 64,
  plain: { scales: [0.01, 0.01, 0.02, 0.05, 0.1] },
  params: (random) => ({ unfold: random.pick([1, 2, 3, 4, 5, 5]) }),
  diagnosis: {
    largestScale: 0.1,
    faults: {
      'a "#" may be left over': { part: 1, lines: 1, columns: 12 },
      'groups have one digit': { part: 1, lines: 1, columns: 20 },
      'one memo for all rows': { part: 1, lines: 2, columns: 12 },
      'the total has 32 bits': { part: 2, lines: 2 },
    },
  },
});

const open = (springs, groups) => `${'?'.repeat(springs)} ${Array(groups).fill(1)}`;

/** In n unknown springs, k groups of 1 have C(n - k + 1, k) arrangements. */
function openCount(springs, groups) {
  let count = 1n;
  for (let k = 1; k <= groups; k++) count = (count * BigInt(springs - groups + 2 - k)) / BigInt(k);
  return count;
}

const byReference = (row, unfold) => String(reference.part2(reference.parse([row]), { unfold }));

it('joins the copies with "?", and adds none at the end', () => {
  expect(answers(day, '?? 1', { unfold: 2 })).toEqual(['2', '6']);
});

it('rejects a "#" that no group covers', () => {
  expect(answer(day, 1, '#.# 1\n#?? 1\n??# 1')).toBe('2');
});

it('lets a group run across the join', () => {
  // In "?.????.??" the first group has three places, and the second one.
  expect(answers(day, '?.?? 2', { unfold: 2 })).toEqual(['1', '3']);
});

it('is exact on both sides of 2^53', () => {
  for (let springs = 76; springs <= 90; springs++)
    expect(answer(day, 1, open(springs, 22))).toBe(String(openCount(springs, 22)));
  expect(openCount(76, 22)).toBeLessThan(2 ** 53);
  expect(openCount(90, 22)).toBeGreaterThan(2 ** 53);
});

it('adds up safe counts to a total that is not', () => {
  expect(answer(day, 1, `${open(76, 22)}\n`.repeat(101))).toBe(String(openCount(76, 22) * 101n));
});

it('is exact past the largest double', () => {
  expect(answer(day, 2, open(15, 4), { unfold: 100 })).toBe(String(openCount(1599, 400)));
});

it('keeps "." and "#" in mind past 2^53', () => {
  for (const row of ['.??#???.?????? 2,1,1', '?????#??.??? 1,3'])
    expect(answer(day, 2, row, { unfold: 20 })).toBe(byReference(row, 20n));
});

it('forgets a huge count that leads nowhere', () => {
  expect(answer(day, 1, `${'?'.repeat(120)}.## ${Array(30).fill(1)}\n?? 1`)).toBe('2');
});

it('forgets a count past the largest double that leads nowhere', () => {
  expect(answer(day, 1, `${'?'.repeat(2000)}.## ${Array(500).fill(1)}\n?? 1`)).toBe('2');
});

it('counts a long row, in steps that follow what can be reached', () => {
  const row = `${'#?..'.repeat(4000)} ${Array(4000).fill(2)}`;
  // Each of the four joins lets the group after it start one spring earlier.
  expect(answers(day, row, { work: 500_000 })).toEqual(['1', '16']);
});

it('needs no unfolding for rows with no slack or too little', () => {
  const rows = '#?? 1,1\n#.? 3\n?? 3\n? 9007199254740991';
  expect(answers(day, rows, { unfold: '9'.repeat(400) })).toEqual(['1', '1']);
});

it('refuses a hopeless unfold', () => {
  expect(answers(day, '?? 1', { unfold: '9'.repeat(400) })).toEqual(['2', 'limit']);
});

it('gives up at the work limit, in doubles and in BigInts', () => {
  expect(answers(day, open(20, 2), { work: 10 })).toEqual(['limit', 'limit']);
  expect(answer(day, 1, open(200, 50), { work: 10_000 })).toBe('limit');
});

it('takes a row of up to 10 million springs, with all its copies', () => {
  // The two damaged springs of each copy are its groups.
  expect(answer(day, 2, '#.#. 1,1', { unfold: 2_000_000 })).toBe('1');
  expect(runDay(day, '#.#. 1,1', { params: { unfold: 2_000_001 } }).reasons).toEqual({
    part2: { code: 'limit', message: 'a row has over 10000000 springs, with all its copies' },
  });
});

it('spends little work on a long row whose counts are huge, if it has few choices at each group', () => {
  // The group of 1 stands on either "?" of its copy, or on the one that joins it to the copy before.
  expect(answer(day, 2, '.??.###. 1,3', { unfold: 10_000, work: 50_000_000 })).toBe(`${2n * 3n ** 9999n}`);
});

it('gives up on counts that would fill the memory, whatever the work limit', () => {
  const { reasons } = runDay(day, open(4_000_000, 100), { part: 1, params: { work: 1e15 } });
  expect(reasons.part1).toEqual({ code: 'limit', message: "a row's counts need over 128 MiB" });
});

it('reads groups of one, two and three digits', () => {
  expect(answer(day, 1, `${'?'.repeat(16)} 1,12\n${'?'.repeat(124)} 120`)).toBe(String(6 + 5));
});

it('allows spaces round commas', () => {
  expect(answer(day, 1, '?????? 1 , 2')).toBe('6');
});

it.each([
  ['# 1\n1,2', '2:1: expected a spring (".", "#" or "?"), found "1"'],
  ['?x? 1', '1:2: expected a spring (".", "#" or "?"), or a space and the groups, found "x"'],
  ['??', '1:3: expected a spring (".", "#" or "?"), or a space and the groups, found the end of the line'],
  ['??? 1,', '1:7: expected a group length, found the end of the line'],
  ['??? 1, 0', '1:8: expected a group length of at least 1, found "0"'],
  ['??? 1 1', '1:7: expected "," or the end of the line, found "1"'],
  [
    '? 9007199254740992',
    '1:3: expected a group length of at most 9007199254740991 (2^53 - 1), found "9007199254740992"',
  ],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

describe('the working', () => {
  const partOf = (source, part, params) => explain(day, explainer, source, params).parts[part - 1];
  const tables = ({ blocks }) =>
    blocks.filter(({ kind }) => kind === 'table').map(({ rows }) => rows.map((row) => row.map(cellText)));

  it('counts every row under its line in the file, and draws those with few arrangements', () => {
    const part = partOf('\n?#??? 2 , 1\n\n#.# 1\n????????? 1', 1);
    expect(part.blocks.flatMap(({ lines }) => lines ?? [])).toEqual([2, 4, 5, 2]);
    expect(tables(part)).toEqual([
      [
        ['?#???', '2,1', '3'],
        ['#.#', '1', '0'],
        ['?????????', '1', '9'],
      ],
      [['2,1', '?#???\n##.#.\n##..#\n.##.#']],
    ]);
  });

  it('draws unfolded rows', () => {
    expect(tables(partOf('?.?? 2', 2, { unfold: 2 }))).toEqual([
      [['?.??', '2', '1', '3']],
      [['?.????.??\n..##...##\n...##..##\n....##.##']],
    ]);
  });

  it('lists as many arrangements as the solver counts', () => {
    for (let code = 0; code < 3 ** 6; code++) {
      const springs = code
        .toString(3)
        .padStart(6, '0')
        .replace(/./g, (digit) => '.#?'[digit]);
      expect(String(new Set(listArrangements(springs, [1, 2])).size)).toBe(answer(day, 1, `${springs} 1,2`));
    }
  });

  it('is not lost among arrangements that nearly work', () => {
    expect(listArrangements(`${'?'.repeat(120)}.##`, Array(30).fill(1))).toEqual([]);
  });

  it('says that a row is too long to draw', () => {
    expect(partOf('#?? 1,1', 2, { unfold: '9'.repeat(400) }).blocks.at(-1).text).toMatch(
      /^Not drawn: 1 row /,
    );
  });

  it.each([
    ['??.?# 1,1', 1, 'the row can only be "#...#" or ".#..#"'],
    ['????????????? 1,10', 1, 'the group of 10 has more than one digit'],
    ['?? 1', 2, 'the copies have 32 arrangements if kept apart, and 252 when joined by "?"'],
  ])('remarks on %j', (source, part, remark) => {
    expect(partOf(source, part).remark).toBe(remark);
  });
});

it.each([
  ['a single group', '???? 1'],
  ['no arrangement', '###?? 1,1'],
  ['no slack', '??? 1,1'],
  ['nothing unknown', '#..# 1,1'],
  ['more than 20 springs', `??${'.'.repeat(18)}# 1,1`],
  ['a count past 2^53', open(20, 4)],
])('does not call a row with %s typical', (_, row) => {
  expect([shrinker.isTypical(['??.# 1,1']), shrinker.isTypical(['??.# 1,1', row])]).toEqual([true, false]);
});

it.each(['a "#" may be left over', 'groups have one digit', 'one memo for all rows'])(
  'grades inputs whose first level still shows the fault: %s',
  (fault) => {
    const inputs = [1, 2, 3, 4].map((seed) => generator.graded.make(new Random(seed), 1));
    expect(inputs.some((text) => solution(text, 2, fault) !== solution(text, 2))).toBe(true);
  },
);
