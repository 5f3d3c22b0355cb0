import { checkCase, parseExpectation } from '../src/day/case';
import { generateInput } from '../src/workbench/generate';
import { defineDay, NoAnswer } from '../src/index';
import { runDay, shareOfWork } from '../src/day/run';

const day = defineDay({
  day: 3,
  title: 'Lines',
  params: { factor: { default: 2n, min: 1n, about: '' } },
  work: { steps: 10, task: 'counting' },
  parse: (input) => input.lines,
  part1: (lines, { factor }) => BigInt(lines.length) * factor,
  part2(lines, _params, work) {
    work.spend(lines.length);
    throw new NoAnswer('none', 'nothing there');
  },
});

describe('a run', () => {
  it('answers one part though the other has no answer', () => {
    expect(runDay(day, 'a\nb')).toEqual({
      year: 2023,
      day: 3,
      part1: '4',
      part2: null,
      reasons: { part2: { code: 'none', message: 'nothing there' } },
      ms: { parse: expect.any(Number), part1: expect.any(Number), part2: expect.any(Number) },
    });
  });

  it('leaves out a part that was not asked for, or that the day lacks', () => {
    expect(Object.keys(runDay(day, 'a', { part: 1 }))).toEqual(['year', 'day', 'part1', 'ms']);
    expect(Object.keys(runDay({ ...day, part2: undefined }, 'a'))).toEqual(['year', 'day', 'part1', 'ms']);
  });

  it('gives up one step past the work limit', () => {
    const codeAt = (work) => runDay(day, 'a\nb', { params: { work } }).reasons.part2.code;
    expect([codeAt(2), codeAt(1)]).toEqual(['none', 'limit']);
  });

  it('hands each part a fresh counter, and keeps the limit out of its parameters', () => {
    const spendsSix = (_, params, work) => (work.spend(6), `${Object.keys(params)} ${work.remaining}`);
    const spender = { ...day, part1: spendsSix, part2: spendsSix };
    expect(runDay(spender, 'a')).toMatchObject({ part1: 'factor 4', part2: 'factor 4' });
    expect(runDay(spender, 'a', { params: { work: '5' } }).reasons.part1.message).toBe(
      'the work limit (work=5) was reached while counting',
    );
  });

  it('hands no counter to a day without a budget, which may have a parameter of that name', () => {
    const own = defineDay({ day: 1, params: { work: 3 }, part1: (_, { work }, more = 1) => work + more });
    expect([runDay(own, 'a').part1, shareOfWork(own, 2n), shareOfWork(day, 2n)]).toEqual([
      '4',
      {},
      { work: 5n },
    ]);
  });

  it("refuses an input past the day's own limit before parsing it, however the file was saved", () => {
    const small = { ...day, mostMiB: 0.25 };
    expect(runDay(small, `${'a'.repeat(2 ** 18 - 1)}\r\n\r\n`).part1).toBe('2');
    expect(() => runDay({ ...small, parse: undefined }, 'a'.repeat(2 ** 18))).toThrow(
      "this day's limit of 0.25 MiB",
    );
  });

  it('refuses calmly what is too large for the engine', () => {
    const tooMuch = () => 1n << (2n ** 40n);
    expect(runDay({ ...day, part1: tooMuch }, 'a').reasons.part1.code).toBe('limit');
    expect(() => runDay({ ...day, parse: tooMuch }, 'a')).toThrow("JavaScript's limit");
  });

  it("names the engine's limit on a Set, and does not blame the machine", () => {
    const tooMany = () => {
      const all = new Set();
      for (;;) all.add(all.size);
    };
    expect(runDay({ ...day, part1: tooMany }, 'a').reasons.part1).toEqual({
      code: 'limit',
      message: expect.stringContaining('2^24 items in one Set or Map'),
    });
  });

  it('gives each parameter in the kind that was declared', () => {
    const kinds = defineDay({
      day: 1,
      params: { start: 'abc', big: 5n },
      part1: (_, { start, big }) => `${typeof start} ${start}, ${typeof big} ${big}`,
    });
    expect(
      [undefined, { start: '007', big: 6 }, { start: 12 }].map(
        (params) => runDay(kinds, 'a', { params }).part1,
      ),
    ).toEqual(['string abc, bigint 5', 'string 007, bigint 6', 'string 12, bigint 5']);
    expect(() => runDay(kinds, 'a', { params: { start: [] } })).toThrow('start must be a text');
  });

  it.each([true, 0.5, 2 ** 53, [1], null, {}])('refuses a parameter that is declared as %p', (odd) => {
    expect(() => runDay(defineDay({ day: 1, params: { odd }, part1: () => 1 }), 'a')).toThrow(/\bodd\b/);
  });

  it('lets the parts share a model only if the day says that they leave it alone', () => {
    const takesOne = { ...day, part1: (lines) => lines.pop(), part2: (lines) => lines.pop() };
    expect([takesOne, { ...takesOne, pure: true }].map((one) => runDay(one, 'a\nb').part2)).toEqual([
      'b',
      'a',
    ]);
  });

  it('gives a parameter that was declared as a number as one, and needs no parse', () => {
    const plain = defineDay({
      day: 1,
      params: { more: 1 },
      part1: (input, { more }) => input.lineCount + more,
    });
    expect(runDay(plain, 'a', { params: { more: '4' } }).part1).toBe('5');
    expect(() => runDay(plain, 'a', { params: { more: '9007199254740993' } })).toThrow('within 2^53');
  });

  it('takes parameters of any size as decimal strings', () => {
    expect(runDay(day, 'a', { params: { factor: '9007199254740993' } }).part1).toBe('9007199254740993');
  });

  it.each([
    [{ factor: 0 }, 'at least 1'],
    [{ factor: 1.5 }, 'must be an integer'],
    [{ factor: '1e3' }, 'must be an integer'],
    [{ factor: [3] }, 'must be an integer'],
    [{ factor: 2 ** 53 }, 'may have been rounded'],
    [{ work: -1 }, 'work must be at least 0'],
    [{ constructor: 1 }, 'it has factor=2, work=10'],
  ])('refuses the parameters %j', (params, message) => {
    expect(() => runDay(day, 'a', { params })).toThrow(message);
  });

  it.each([2 ** 53, 0.5, NaN, undefined])('never prints %p as an answer', (value) => {
    expect(() => runDay({ ...day, part1: () => value }, 'a')).toThrow('an answer is a safe integer');
  });
});

describe('a case', () => {
  const faults = (expected, text = 'a') => checkCase(day, text, expected).map(({ what }) => what);

  it('checks only the parts that it names', () => {
    expect([faults({ part1: '2' }), faults({ part1: '3', part2: '1' })]).toEqual([[], ['part1', 'part2']]);
  });

  it('takes null for "none", but not for the work limit', () => {
    expect([faults({ part2: null }), faults({ part2: null, params: { work: 0 } })]).toEqual([[], ['part2']]);
  });

  it('holds with a work limit on a day that counts no steps', () => {
    const uncounted = defineDay({ day: 1, part1: () => 7 });
    expect(
      checkCase(uncounted, 'a', parseExpectation('{"part1":"7","params":{"work":0}}', 'a.json')),
    ).toEqual([]);
  });

  it('can expect an input error', () => {
    expect([faults({ error: true }, ''), faults({ error: true }), faults({ part1: '0' }, '')]).toEqual([
      [],
      ['input'],
      ['input'],
    ]);
  });

  it('keeps unknown keys', () => {
    expect(parseExpectation('{"note":"mine"}', 'a.json')).toEqual({ note: 'mine' });
  });

  it.each([
    '{',
    '[]',
    '{"part1":5.5}',
    '{"part1":9007199254740993}',
    '{"params":3}',
    '{"error":"yes"}',
    '{"guessed":[2]}',
  ])('refuses the case file %s', (json) => {
    expect(() => parseExpectation(json, 'a.json')).toThrow('a.json is not a valid case file');
  });
});

it('draws the same numbers from a seed as the sfc32 method does in BigInt', () => {
  let [a, b, c, counter] = [7n, 1n, 0x2545f491n, 1n];
  const word = (value) => BigInt.asUintN(32, value);
  const next = () => {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word(word((c << 21n) | (c >> 11n)) + result)];
    return result;
  };
  for (let round = 0; round < 16; round++) next();
  const generator = { typical: (random) => String(random.fraction() * 2 ** 53) };
  expect(generateInput(generator, 2 ** 32 + 7, 1)).toBe(String(((next() >> 11n) << 32n) + next()));
});
