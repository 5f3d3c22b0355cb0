import { Input, times } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { generateInput, Random } from '@aoc/core/generate';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import { findCounters } from '../src/counters';
import day from '../src/index';
import { countersIn } from '../workbench/counter-text';
import explainer from '../workbench/explain';
import generator, { counterCircuit, write } from '../workbench/generate';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  params: (random) => ({ presses: random.integer(0, 40), work: 100_000 }),
  runs: 96,
  explanations: { partsWithoutTotal: [2] },
  diagnosis: {
    candidates: 6,
    faults: {
      'pulses to rx are not counted': { part: 1, lines: 58 },
      'part 2 goes on from part 1': { part: 2, lines: 58 },
    },
    programs: {
      'does not blame the periods for a line buffer that is too short': {
        print(text) {
          if (/.{31}/.test(text)) throw new Error('bad line');
          return `Part 2: ${countersIn(day.parse(new Input(text))).reduce((all, { period }) => all * period, 1)}`;
        },
        own: generateInput(generator, 1, 1),
        finds: { verdict: 'crashes', notes: [expect.stringContaining('could not be made small')] },
      },
    },
  },
});

const lines = (modules) => modules.replaceAll('; ', '\n');

/** Counters whose hub is m0. The first has its bits from m1 on, followed by its gate and its inverter. */
function counters(periods) {
  let used = 0;
  return write(
    new Random(1),
    counterCircuit(periods, () => `m${used++}`),
  );
}

/** Puts two inverters, which change only the timing, between a module and the hub. */
const delayed = (text, name) =>
  text.replace(`&${name} -> m0`, `&${name} -> ${name}a\n&${name}a -> ${name}b\n&${name}b -> m0`);

it('takes the least common multiple of the periods, without simulating', () => {
  expect(answer(day, 2, counters([9, 15, 2 ** 40 + 1]), { work: 0 })).toBe(String(45n * (2n ** 40n + 1n)));
});

it('counts the same pulses with and without the plan of counters, for any number of presses', () => {
  const text = counters([9, 15, 1, 13]);
  for (const presses of [584, 585, 585n * 10n ** 6n - 1n, 585n * 10n ** 6n, 10n ** 30n]) {
    expect(answer(day, 1, text, { presses, work: 0 })).toBe(
      answer(day, 1, `${text}%idle -> nowhere`, { presses }),
    );
  }
});

it('skips whole cycles of a simulation', () => {
  // Two presses send five lows and one high.
  expect(answer(day, 1, lines('broadcaster -> a; %a -> b'), { presses: 2n * 10n ** 20n })).toBe(
    String(5n * 10n ** 40n),
  );
});

it('combines branches that are not just counters', () => {
  const text = counters([1021, 1019, 1013]).replace('&m0 -> rx', '&m0 -> rx, lamp');
  expect(answer(day, 2, text, { work: 3_000_000 })).toBe(String(1021 * 1019 * 1013));
});

it('sees that branches which fire in one press may miss each other within it', () => {
  const text = delayed(delayed(counters([1021, 1019, 1013]), 'm12'), 'm12b');
  expect(answer(day, 2, text, { work: 3_000_000 })).toBe('none');
});

it('sees that a gate with an input from elsewhere never fires', () => {
  expect(answer(day, 2, `${counters([5, 7])}%idle -> m4`)).toBe('none');
});

it('does not take two gates with one inverter for two counters', () => {
  // The idle module makes up the number of modules that two counters would have.
  const modules =
    'broadcaster -> a, b; %a -> g; &g -> a, i; %b -> h; &h -> b, i; &i -> hub; &hub -> rx; %idle -> a';
  expect(findCounters(day.parse(new Input(lines(modules))))).toBeUndefined();
});

it('remembers two wires from one module as one input', () => {
  // a sends high twice, and c answers each with low: 4 lows and 2 highs.
  expect(answers(day, lines('broadcaster -> a; %a -> c, c; &c -> rx'), { presses: 1 })).toEqual(['8', '1']);
});

it.each([
  ['a loop of conjunctions', 'broadcaster -> a; &a -> a, a, rx'],
  ['a loop through the broadcaster', 'broadcaster -> broadcaster, rx'],
  ['a loop through a flip-flop', 'broadcaster -> a; %a -> c; &c -> a, d; &d -> a, rx'],
])('has no answer for a press that never settles: %s', (_, modules) => {
  expect(answers(day, lines(modules))).toEqual(['none', 'none']);
});

it('has no part 2 without rx, or when the state repeats before it gets a low pulse', () => {
  expect(answer(day, 2, lines('broadcaster -> a'))).toBe('none');
  expect(answer(day, 2, lines('broadcaster -> a; &a -> rx'))).toBe('none');
});

it('gives up at the work limit', () => {
  expect(answers(day, `${counters([4093])}%idle -> m1`, { work: 1000 })).toEqual(['limit', 'limit']);
});

it('gives up when a wave outgrows memory', () => {
  const fan = (name) => Array(2100).fill(name).join();
  expect(answer(day, 1, `broadcaster -> ${fan('a')}\n&a -> ${fan('b')}`)).toBe('limit');
});

it('finds an early low pulse although a branch takes too long to repeat', () => {
  const bits = times(40, (bit) => `%b${bit} -> b${bit + 1}`).join('; ');
  const text = lines(`broadcaster -> a, b0; %a -> hub; &hub -> rx; ${bits}`);
  expect(answer(day, 2, text, { work: 10_000 })).toBe('1');
});

it.each([
  ['%a -> b', 'expected a line for "broadcaster", found none'],
  ['a -> b', '1:1: expected "%", "&" or "broadcaster", found "a"'],
  ['%broadcaster -> b', '1:2: expected a name for a flip-flop or conjunction, found "broadcaster"'],
  ['%a -> b; &a -> b', '2:2: expected a name that is not yet defined, found "a"'],
  ['broadcaster > a', '1:13: expected "->", found ">"'],
  ['broadcaster ->', '1:15: expected a name, found the end of the line'],
  ['broadcaster -> a b', '1:18: expected "," or the end of the line, found "b"'],
])('refuses %s', (modules, message) => {
  expect(refusal(day, lines(modules))).toBe(message);
});

const blocksOf = (text, part, given?) => explain(day, explainer, text, given).parts[part - 1].blocks;
const tablesOf = (blocks) =>
  blocks.filter(({ kind }) => kind === 'table').map(({ rows }) => rows.map((row) => row.map(cellText)));

it('explains the pulses of the first press in order, and the counts of each press', () => {
  const [first, presses] = tablesOf(
    blocksOf(lines('broadcaster -> a; %a -> c; &c -> rx'), 1, { presses: 2 }),
  );
  expect(first.map((row) => row.slice(1).join(' '))).toEqual([
    'button low broadcaster',
    'broadcaster low a',
    'a high c',
    'c low rx',
  ]);
  expect(presses).toEqual([
    ['1', '3', '1', '3', '1'],
    ['2', '3', '1', '6', '2'],
  ]);
});

it('gives the line of the module that sends each pulse', () => {
  const blocks = blocksOf(lines('&c -> rx; ; broadcaster -> a; %a -> c'), 1, { presses: 1 });
  expect(blocks.find(({ kind }) => kind === 'table').lines).toEqual([undefined, 3, 4, 1]);
});

it('explains a counter by its bits', () => {
  expect(tablesOf(blocksOf(counters([11]), 2))).toEqual([
    [['m1→m2→m3→m4\n↕  ↓  ↑  ↓\n1  1  0  1', 'm5', 'm6', '11']],
  ]);
});

it.each([
  [counters([5, 7]), true, /2 binary counters/],
  [counters([61, 59]).replace('-> rx', '-> rx, lamp'), true, /branches/],
  [lines('broadcaster -> a; %a -> rx'), false, /pulse by pulse/],
])('says which method found the press (%#)', (text, shortcut, why) => {
  expect(blocksOf(text, 2).find(({ kind }) => kind === 'method')).toMatchObject({
    shortcut,
    text: expect.stringMatching(why),
  });
});

it.each([
  [[2053, 2063, 2069, 4093], true],
  [[2053, 2063, 2069], false],
  [[2053, 2063, 2069, 2069], false],
  [[2053, 2063, 2069, 2049], false],
  [[2053, 2063, 2069, 2039], false],
])('knows whether the periods %j are typical', (periods, expected) => {
  const text = counters(periods).replace(
    /m(\d+)/g,
    (_, id) => 'abc'[(id / 20) | 0] + (10 + (id % 20)).toString(36),
  );
  expect(shrinker.isTypical(text.trim().split('\n'))).toBe(expected);
});

describe('what matters in a failing input', () => {
  const countersOf = (lines) => countersIn(day.parse(new Input(lines.join('\n'))));
  const [own, other] = [1, 2].map((seed) => generateInput(generator, seed, 1).trim().split('\n'));
  const [{ hub, inverter, period }] = countersOf(own);
  const finding = (isRight, passing?) =>
    [...shrinker.experiments(other, passing)].find((pair) => !isRight(pair.failing) && isRight(pair.passing))
      ?.cause;

  it('is summed up by the periods', () => {
    expect(shrinker.summary(own)).toContain(
      `"${hub}", the conjunction before "rx", gets a high pulse from "${inverter}" every ${period} presses`,
    );
  });

  it('is found with typical inputs only', () => {
    const inputs = [...shrinker.experiments(other, own)].flatMap(({ failing, passing }) => [
      failing,
      passing,
    ]);
    expect(new Set(inputs.map(shrinker.isTypical))).toEqual(new Set([true]));
  });

  it('is never the length of a line in disguise', () => {
    const lengths = (lines) => lines.map((line) => line.length).toSorted();
    for (const { failing, passing } of shrinker.experiments(other, own))
      expect(lengths(failing)).toEqual(lengths(passing));
  });

  it('may be a name that the program has written in', () => {
    expect(finding((lines) => lines.includes(`&${hub} -> rx`), own)).toContain(
      `the name of the conjunction before "rx" ("${hub}")`,
    );
    expect(finding((lines) => countersOf(lines)[0].inverter === inverter, own)).toMatch(
      `feed the conjunction before "rx" ("${inverter}", `,
    );
  });

  it('may be the order of the lines, or the periods', () => {
    expect(finding((lines) => lines[0][0] === own[0][0], own)).toMatch(/order of its lines/);
    expect(finding((lines) => countersOf(lines)[0].period === period, own)).toMatch(/counters are rewired/);
  });

  it('is not named for a program that is always wrong', () => {
    expect(finding(() => false)).toBeUndefined();
  });
});
