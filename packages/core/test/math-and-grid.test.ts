/** Ranges, grids and integers, each against a plain model. */
import fc from 'fast-check';
import {
  add,
  alphabet,
  asciiAlphabet,
  crt,
  gcd,
  Grid,
  Input,
  integerRoot,
  intersect,
  isEmpty,
  lcm,
  multiply,
  onlyCell,
  readGrid,
  split,
  subtract,
  Sum,
} from '../src/index';
import { check } from './check';

const upTo = (count) => Array.from({ length: Number(count) }, (_, index) => BigInt(index));

it('cuts ranges as sets of their members are cut', () => {
  const point = fc.bigInt(-6n, 6n);
  const range = fc.record({ start: point, end: point });
  const members = ({ start, end }) =>
    upTo(13)
      .map((value) => value - 6n)
      .filter((value) => value >= start && value < end);
  check(range, range, point, (a, b, at) => {
    expect(isEmpty(a)).toBe(members(a).length === 0);
    expect(members(intersect(a, b))).toEqual(members(a).filter((value) => members(b).includes(value)));
    expect(split(a, at).map(members)).toEqual([
      members(a).filter((value) => value < at),
      members(a).filter((value) => value >= at),
    ]);
    expect(subtract(a, b).flatMap(members)).toEqual(
      members(a).filter((value) => !members(b).includes(value)),
    );
    expect(subtract(a, b).filter(isEmpty)).toEqual([]);
  });
});

it('adds and multiplies as BigInt does, in plain numbers while they are safe', () => {
  const safe = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.integer({ min: -2, max: 2 }));
  const exact = fc.oneof(safe, fc.bigInt(-(2n ** 55n), 2n ** 55n));
  const narrowed = (value) => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
  check(exact, exact, fc.array(fc.tuple(safe, safe)), (a, b, pairs) => {
    expect([add(a, b), multiply(a, b)]).toEqual([BigInt(a) + BigInt(b), BigInt(a) * BigInt(b)].map(narrowed));
    const sum = new Sum();
    sum.add(a);
    for (const [x, y] of pairs) {
      sum.add(x);
      sum.addProduct(x, y);
    }
    expect(sum.total).toBe(
      narrowed(pairs.reduce((total, [x, y]) => total + BigInt(x) * (1n + BigInt(y)), BigInt(a))),
    );
  });
});

it('finds the gcd, the lcm and common remainders that counting finds', () => {
  const congruence = fc
    .tuple(fc.bigInt(0n, 99n), fc.bigInt(1n, 24n))
    .map(([value, modulus]) => ({ remainder: value % modulus, modulus }));
  check(congruence, congruence, (a, b) => {
    const modulus = upTo(600).find(
      (value) => value > 0n && value % a.modulus === 0n && value % b.modulus === 0n,
    );
    const remainder = upTo(modulus).find(
      (value) => value % a.modulus === a.remainder && value % b.modulus === b.remainder,
    );
    expect([lcm(a.modulus, b.modulus), gcd(-a.modulus, b.modulus)]).toEqual([
      modulus,
      (a.modulus * b.modulus) / modulus,
    ]);
    expect(crt(a, b)).toEqual(remainder === undefined ? undefined : { remainder, modulus });
  });
});

it('takes exact roots at, and just beside, perfect squares of any size', () => {
  check(fc.oneof(fc.bigInt(1n, 99n), fc.bigInt(1n, 2n ** 64n), fc.bigInt(1n, 2n ** 3000n)), (root) => {
    const square = root * root;
    expect([square - 1n, square, square + 2n * root].map(integerRoot)).toEqual([root - 1n, root, root]);
  });
});

describe('a grid', () => {
  const CELLS = alphabet({ '.': 0, '#': 1, S: 2 }, '".", "#" or "S"');
  const refusal = (text) => {
    try {
      const input = new Input(text);
      return onlyCell(input, readGrid(input, CELLS), 2, '"S"');
    } catch ({ line, column, message }) {
      return `${line}:${column}: ${message}`;
    }
  };

  it('keeps each tile as its character, whatever its spelling', () => {
    const grid = readGrid(new Input('sSiI'), asciiAlphabet('SiI'));
    expect(String.fromCharCode(...[0, 1, 2, 3].map((x) => grid.at(x, 0)))).toBe('SSiI');
    expect(Grid.of('sS', 'S').rows()).toEqual(['SS']);
  });

  it('holds each cell at its place, with the border all round', () => {
    const rows = fc
      .integer({ min: 1, max: 9 })
      .chain((width) => fc.array(fc.stringMatching(new RegExp(`^[.#Ss]{${width}}$`)), { minLength: 1 }));
    check(rows, (lines) => {
      const input = new Input(lines.join('\n'));
      const grid = readGrid(input, CELLS, 9);
      const places = lines.flatMap((line, y) => [...line].map((_, x) => [x, y]));
      const around = (x, y, cell) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => cell(x + dx, y + dy)));
      const modelled = (x, y) => (lines[y]?.[x] ? '.#S'.indexOf(lines[y][x].toUpperCase()) : 9);
      expect(places.map(([x, y]) => around(x, y, grid.at.bind(grid)))).toEqual(
        places.map(([x, y]) => around(x, y, modelled)),
      );
      const found = places
        .map(([x, y]) => grid.index(x, y))
        .map((index) => [grid.x(index), grid.y(index), input.text[grid.offset(index)]]);
      expect(found).toEqual(places.map(([x, y]) => [x, y, lines[y][x]]));
    });
  });

  it.each([
    [
      'S..\n..\n....',
      '2:3: expected ".", "#" or "S", as the first row has 3 cells, found the end of the line',
    ],
    ['S.\n...', '2:3: expected the end of the line, as the first row has 2 cells, found "."'],
    ['S.\n\n..', '2:1: expected a row of the grid, found a blank line'],
    ['S.\n.x', '2:2: expected ".", "#" or "S", found "x"'],
    ['S.\n.S', '2:2: expected only one "S", found a second'],
    ['..', 'undefined:undefined: expected one "S", found none'],
  ])('refuses %j', (text, message) => {
    expect(refusal(text)).toBe(message);
  });

  it('is refused by Grid.of in the words and at the place that readGrid gives', () => {
    const fault = (read) => {
      try {
        return read().width;
      } catch ({ message, place }) {
        return { message, place };
      }
    };
    const line = fc.stringMatching(/^ {0,2}[.#sx]{0,3} ?$/);
    check(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
      const input = new Input(['', 'S.', ...lines].join('\r\n'));
      const [ours, flat] = [fault(() => Grid.of(input, '.#S')), fault(() => readGrid(input, CELLS))];
      expect([ours.message ?? ours, ours.place?.line]).toEqual([flat.message ?? flat, flat.place?.line]);
      if (!/blank line/.test(ours.message)) expect(ours).toEqual(flat);
    });
  });
});
