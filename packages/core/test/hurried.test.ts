/** What a hurried user passes, with no type check to stop them: each gets the right result or a message. */
import fc from 'fast-check';
import * as core from '../src/index';
import { check } from './check';

const { add, Grid, Input, point, PointSet, range } = core;
const ROUNDED = 123456789 * 987654321;

describe('arithmetic', () => {
  const takers = {
    add: (bad) => add(bad, 1),
    'add to a BigInt': (bad) => add(1n, bad),
    multiply: (bad) => core.multiply(0, bad),
    sumOf: (bad) => core.sumOf([bad, 6], (term) => term),
    productOf: (bad) => core.productOf([bad], (term) => term),
    sum: (bad) => core.sum([0.5, bad]),
    product: (bad) => core.product([bad]),
    'Sum.addProduct': (bad) => new core.Sum().addProduct(bad, 0),
    mod: (bad) => core.mod(bad, 7),
    'a modulus': (bad) => core.mod(7n, bad),
    gcd: (bad) => core.gcd(bad, 2),
    lcm: (bad) => core.lcm([2n, bad]),
    crt: (bad) => core.crt({ remainder: bad, modulus: 3n }, { remainder: 1n, modulus: 2n }),
    integerRoot: core.integerRoot,
    isPrime: core.isPrime,
    solveLinear: (bad) => core.solveLinear([[1, bad]]),
    shift: (bad) => core.shift(range(0n, 1n), bad),
    stateAfter: (bad) => core.stateAfter(0, Number, bad),
  };

  it.each(Object.entries(takers))('refuses an operand that is not a safe integer: %s', (_, take) => {
    expect(() => take(ROUNDED)).toThrow('may have been rounded');
    expect(() => take('1')).toThrow('the string "1"');
    for (const bad of [NaN, undefined, null, true]) expect(() => take(bad)).toThrow('expected an integer');
  });

  it('refuses terms whose rounding would cancel out', () => {
    expect(() => add(ROUNDED, -ROUNDED)).toThrow('may have been rounded');
  });

  it('takes fractions only in sum and product', () => {
    expect([core.sum([0.5, 1, 0.25]), core.product([0.5, 6])]).toEqual([1.75, 3]);
    expect(() => core.sumOf([1], (one) => one / 2)).toThrow('found 0.5');
  });

  it('counts every operand, but not what reduce adds', () => {
    const [a, b, c] = [2n, 3n, 5n].map((modulus) => ({ remainder: modulus - 1n, modulus }));
    expect([
      add(1, 2, 3, 4),
      core.multiply(2, 3, 4),
      core.lcm(2, 3, 5),
      core.gcd(12, 18, 4),
      core.crt(a, b, c).remainder,
    ]).toEqual([10, 24, 30, 2, 29n]);
    expect([add, core.multiply, core.lcm, core.gcd].map((fold) => [4, 6, 10].reduce(fold))).toEqual([
      20, 240, 60, 2,
    ]);
    expect([a, b, c].reduce(core.crt).remainder).toBe(29n);
  });

  it('gives the least remainder that is not negative, whatever remainders it is given', () => {
    expect(core.crt({ remainder: -5n, modulus: 5n }, { remainder: -3n, modulus: 2n })).toEqual({
      remainder: 5n,
      modulus: 10n,
    });
    const congruence = fc.record({
      remainder: fc.integer({ min: -30, max: 30 }),
      modulus: fc.integer({ min: 1, max: 9 }),
    });
    check(congruence, congruence, (...both) => {
      const least = core
        .times(81, Number)
        .find((value) => both.every(({ remainder, modulus }) => (value - remainder) % modulus === 0));
      expect(core.crt(...both)?.remainder).toBe(least === undefined ? undefined : BigInt(least));
    });
  });
});

it.each([
  ['a cost that is a string', () => core.dijkstra(0, (n) => [[n + 1, '1']]).costTo(3), 'not the string "1"'],
  ['a cost that is missing', () => core.dijkstra(0, (n) => [[n + 1]]).costTo(3), 'not undefined'],
  ['costs that add up past 2^53', () => core.dijkstra(0, (n) => [[n + 1, 2 ** 52]]).costTo(3), '2^53'],
  ['a move that is no pair', () => core.dijkstra('a', () => ['b1']).costTo('b'), 'must be a pair'],
  ['a priority that is a string', () => new core.PriorityQueue().push('a', '10'), 'must be a number'],
  ['a step that gives nothing', () => core.stateAfter([0], () => {}, 2), 'must return the next state'],
  ['a modulus of 0', () => core.mod(1, 0), '1 or more'],
  ['too large an item for an IntList', () => new core.IntList().push(3e9), 'not 3000000000'],
  ['a fraction for an IntList', () => new core.IntList().push(0.5), 'not 0.5'],
  ['an index past an IntList', () => new core.IntList().get(0), 'no index 0'],
  ['a pop from an empty IntList', () => new core.IntList().pop(), 'empty'],
  ['a search that finds no end', () => core.binarySearch(0, Infinity, () => false), 'no integer below 2^53'],
  ['a search that has no start', () => core.binarySearch(-Infinity, 0, () => true), 'a safe integer'],
  [
    'the picture of far points',
    () => String(new PointSet([point(0, 0), point(1e9, 1e9)])),
    'too many for a picture',
  ],
  ['the picture of points in space', () => String(new PointSet([point(0, 0, 1)])), 'on a plane'],
  ['a list for a point', () => new PointSet([[1, 2]]), 'coordinates must be numbers'],
  ['strings for coordinates', () => core.step({ x: '1', y: '2' }, core.EAST), 'the string "11"'],
  ['lists for the ends of a distance', () => core.manhattan([0, 0], [1, 1]), 'between two points'],
  ['a letter for a direction', () => core.step(point(0, 0), 'U'), 'see directionOf'],
  ['an offset to turn', () => core.turnRight(point(0, 1)), 'a direction is'],
  ['two numbers for a place in a grid', () => Grid.of('ab').get(1, 0), 'a point of two integers'],
  ['a place between tiles', () => Grid.of('ab\ncd').get(point(0, 0.5)), 'y is 0.5'],
  ['too large a grid', () => Grid.from(1e5, 1e5, () => '.'), 'past the limit'],
  ['a grid made with new', () => new Grid(2, 2, '.'), 'Grid.of or Grid.from'],
  [
    'a space as a tile of readGrid',
    () => core.readGrid(new Input(' #\n# '), core.alphabet(' #', '')),
    'use Grid.of',
  ],
  ['a wide character in an alphabet', () => core.alphabet('.█', ''), 'ASCII'],
  ['strings as the ends of a range', () => range('2', '10'), 'holds integers'],
  ['a step for a range', () => range(0, 10, 2), 'no step'],
  ['a box for a range', () => core.isEmpty([range(1, 1)]), 'holds integers'],
  ['a comparison to sort by', () => core.sortedBy([2, 1], (a, b) => a - b), 'cannot order NaN'],
  ['lists to sort by', () => core.sortedBy([10, 9], (value) => [value]), 'cannot order an array'],
  ['a missing value to be the most', () => core.maxOf([{}], ({ size }) => size), 'cannot order undefined'],
  ['windows without a size', () => core.windows([1, 2]), 'a size must be'],
  ['a missing count', () => core.times(undefined, Number), 'a count must be'],
  ['a function in place of options', () => new core.ValueSet(['a'], (word) => word), 'a record of options'],
  ['offsets in place of options', () => Grid.of('#').regions(core.OFFSETS_8), 'a record of options'],
  ['true in place of options', () => new core.Graph([], true), 'a record of options'],
  ['a third list to share', () => core.shared('abc', 'bcd', 'cde'), 'a record of options'],
  ['a function for sum', () => core.sum([1, 2], (value) => value * value), 'sumOf does'],
  [
    'ranges to merge that are in no list',
    () => core.merge(range(0, 1e12), range(1, 2)),
    'one list of ranges',
  ],
  ['a number to find among digits', () => Grid.of('01').findAll(0), 'the grid has the string "0"'],
  ['a digit to find among numbers', () => Grid.of('01').map(Number).findAll('0'), 'the grid has 0'],
  ['lists of neighbours for edges', () => new core.Graph(new Map([['a', ['b']]])), 'an edge must be'],
  ['a state that never repeats', () => core.stateAfter(0, (n) => n + 1, 1e12), 'at most 2^24 keys'],
  ['a list of lines for a text', () => core.ints(['1']), 'the input or a string'],
])('refuses %s', (_, call, message) => {
  expect(call).toThrow(message);
});

it('takes a Set or a range wherever it takes a list', () => {
  const set = new Set([1, 2]);
  expect([
    [...core.pairs(set)],
    [...core.combinations(set, 2)],
    core.shared(set, range(2, 4)),
    core.productOf(range(1, 5), Number),
  ]).toEqual([[[1, 2]], [[1, 2]], [2], 24]);
});

it('takes what the rules allow, however odd', () => {
  expect(['aa', 'b'].map(core.tally).map((counts) => counts.values())).toEqual([[2], [1]]);
  expect(core.intersect(range(0, 9), range(1, 9), range(0, 2))).toEqual(range(1, 2));
  expect([core.contains(range(1, 2), 1.5), point(Infinity, 0).x]).toEqual([true, Infinity]);
  expect([core.mod(core.multiply(2 ** 40, 2 ** 40), 3), core.mod(4, 3n)]).toEqual([1, 1n]);
  expect(Grid.of('\n  \nab\nab\n  ').rows()).toEqual(['ab', 'ab']);
});

it('gives the test of count only the item, so that its own defaults hold', () => {
  expect(core.count([1, 1, 1], (value, least = 0) => value > least)).toBe(3);
});

it('searches up from a start with no end', () => {
  check(fc.integer(), fc.maxSafeInteger(), fc.constantFrom(Infinity, 1e18), (start, least, end) => {
    expect(core.binarySearch(start, end, (value) => value >= least)).toBe(Math.max(start, least));
  });
});

it('repeats a step that changes its state and gives a copy', () => {
  const next = (state) => ((state[0] = (state[0] + 1) % 5), [...state]);
  expect(core.stateAfter([0], next, 1000)).toEqual([0]);
});

it('keeps moving points by their place', () => {
  const robots = new PointSet([
    { x: 0, y: 0, vx: 1, vy: 1 },
    { x: 0, y: 0, vx: 2, vy: 2 },
    { x: 1, y: 1, vx: 0, vy: 0 },
  ]);
  expect([robots.size, String(robots)]).toEqual([2, '#.\n.#']);
});

describe('a grid', () => {
  it('folds the case of a letter only where one case is listed', () => {
    expect([Grid.of('SabcdefsE', 'abcdefsSE'), Grid.of('sAe', 'SaeE')].map(String)).toEqual([
      'SabcdefsE',
      'Sae',
    ]);
    expect([...'aAbB'].map((letter) => core.alphabet('aAb', '').codes[letter.charCodeAt(0)])).toEqual([
      0, 1, 2, 2,
    ]);
  });

  it('keeps spaces that are tiles, and drops those that are not', () => {
    for (const text of [' ##\n## ', new Input(' ##\r\n##\r\n')])
      expect(Grid.of(text, ' #').rows()).toEqual([' ##', '## ']);
    expect(Grid.of(new Input('  .# \n\t#.'), '.#').rows()).toEqual(['.#', '#.']);
  });

  it('from readGrid has no method that would take its codes for characters', () => {
    const grid = core.readGrid(new Input('.#'), core.alphabet('.#', ''));
    expect(['get', 'set', 'find', 'findAll', 'rows', 'map'].filter((name) => name in grid)).toEqual([]);
  });
});

describe('the input', () => {
  it('is its text in a template string, and has the lines that lines gives', () => {
    const input = new Input('\r\n  a\tb \r\nc\r\n');
    expect([`${input}`, input.text, input.lines, core.lines(input)]).toEqual([
      '  a\tb \nc',
      '  a\tb \nc',
      ['  a\tb ', 'c'],
      ['  a\tb ', 'c'],
    ]);
  });

  it('may be a string with any line ends, or none', () => {
    expect([
      core.lines('a\r\nb\r\n'),
      core.paragraphs('a\r\n\r\nb'),
      core.lines(''),
      core.ints('\u22123'),
    ]).toEqual([['a', 'b'], ['a', 'b'], [], [-3]]);
  });

  it('is refused past the limit on lines', () => {
    expect(new Input('1\n'.repeat(10_000_000)).lineCount).toBe(10_000_000);
    expect(() => new Input('1\n'.repeat(10_000_001))).toThrow(
      'has 10000001 lines, and the limit is 10 million',
    );
  });

  it('is refused past the limit on items, counted over all its lists, by each way to read it', () => {
    const input = new Input(`${'1 '.repeat(10_000)}1\n`.repeat(2000));
    const readers = [
      (scan) => scan.integers(),
      (scan) => scan.repeat(() => scan.integer()),
      (scan) => scan.separatedBy('1', () => 0),
    ];
    for (const read of readers)
      expect(() => core.readLines(input, read)).toThrow('limit of 20 million items');
    expect(() => core.ints(input)).toThrow('limit of 20 million items');
  });

  it('is refused past the limit on tiles, by each way to read a grid', () => {
    const input = new Input(`${'.'.repeat(8193)}\n`.repeat(4096));
    const readers = [
      core.Grid.of,
      (text) => core.Grid.of(text, '.'),
      (text) => core.readGrid(text, core.asciiAlphabet('.')),
    ];
    for (const read of readers)
      expect(() => read(input)).toThrow('8193 x 4096 is past the limit of 2^25 tiles');
    expect(() => core.Grid.of(`.\n${'.'.repeat(2 ** 25)}`)).toThrow('past the limit of 2^25 tiles');
  });
});
