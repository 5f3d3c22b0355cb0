import { Random } from '@aoc/core/generate';
import { answer, answers, refusal, testProperties, testSamples } from '@aoc/testkit';
import generator, { counterCircuit, write } from './generate';
import day from './index';
import reference from './reference';

testSamples(day, import.meta.url);
testProperties({
  day,
  generator,
  reference,
  runs: 96,
  params: (random) => ({ presses: random.integer(0, 40), work: 100_000 }),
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

it('counts the same pulses in closed form as by simulation, for any number of presses', () => {
  const text = counters([9, 15, 1, 13]);
  for (const presses of [584, 585, 10n ** 30n]) {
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

it('combines branches that are not the usual counters', () => {
  const text = counters([1021, 1019, 1013]).replace('&m0 -> rx', '&m0 -> rx, lamp');
  expect(answer(day, 2, text, { work: 3_000_000 })).toBe(String(1021 * 1019 * 1013));
});

it('sees that branches which fire in one press may miss each other within it', () => {
  const text = delayed(delayed(counters([1021, 1019, 1013]), 'm12'), 'm12b');
  expect(answer(day, 2, text, { work: 3_000_000 })).toBe('none');
});

it('does not take a counter for usual if its gate has an input from elsewhere', () => {
  expect(answer(day, 2, `${counters([5, 7])}%idle -> m4`)).toBe('none');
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
  const fan = (name) => Array(4100).fill(name).join();
  expect(answer(day, 1, `broadcaster -> ${fan('a')}\n&a -> ${fan('b')}`)).toBe('limit');
});

it.each([
  ['%a -> b', 'expected a line for "broadcaster", found none'],
  ['a -> b', '1:1: expected "%", "&" or "broadcaster", found "a"'],
  ['%broadcaster -> b', '1:2: expected a name for a flip-flop or conjunction, found "broadcaster"'],
  ['%a -> b; &a -> b', '2:2: expected a name that is not defined yet, found "a"'],
  ['broadcaster > a', '1:13: expected "->", found ">"'],
  ['broadcaster ->', '1:15: expected a name, found the end of the line'],
  ['broadcaster -> a b', '1:18: expected "," or the end of the line, found "b"'],
])('refuses %s', (modules, message) => {
  expect(refusal(day, lines(modules))).toBe(message);
});
