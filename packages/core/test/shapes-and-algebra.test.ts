/** Regions, points in space, boxes, orders and linear equations, each against a plain model. */
import fc from 'fast-check';
import * as core from '../src/index';
import { check } from './check';

const { Grid, point, range } = core;
const small = fc.integer({ min: -3, max: 3 });
const SPAN = [-3, -2, -1, 0, 1, 2, 3];
const SPACE = SPAN.flatMap((x) => SPAN.flatMap((y) => SPAN.map((z) => [x, y, z])));

describe('a grid of any values', () => {
  const tile = fc.constantFrom(1, 10, '2', '█', [1], undefined);
  const rows = fc
    .integer({ min: 1, max: 4 })
    .chain((width) =>
      fc.array(fc.array(tile, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 4 }),
    );

  it('has as its regions what a flood of like tiles reaches', () => {
    check(rows, fc.constantFrom(undefined, core.OFFSETS_8), (tiles, offsets) => {
      const grid = Grid.of(tiles);
      const flood = (start) =>
        core.floodFill(start, (at) =>
          grid.neighbours(at, offsets).filter(({ x, y }) => tiles[y][x] === tiles[start.y][start.x]),
        );
      const regions = grid.map((one) => structuredClone(one)).regions({ offsets });
      for (const at of grid.points())
        expect(regions.filter((region) => region.has(at)).map((region) => new Set(region))).toEqual([
          new Set(flood(at)),
        ]);
      expect(grid.regions({ key: () => 0 })).toHaveLength(1);
    });
  });

  it('finds, copies and changes its tiles', () => {
    check(rows, tile, (tiles, wanted) => {
      const grid = Grid.of(tiles);
      const expected = grid.points().filter(({ x, y }) => tiles[y][x] === wanted);
      expect([grid.findAll(structuredClone(wanted)), grid.findAll((one) => one === wanted)]).toEqual([
        expected,
        expected,
      ]);
      const copy = grid.copy();
      copy.set(copy.topLeft, 'new');
      expect([copy.get(copy.topLeft), grid.get(grid.topLeft)]).toEqual(['new', tiles[0][0]]);
    });
  });

  it('is read, listed and shown with wide characters and numbers', () => {
    expect(Grid.of('█😀\n░.').columns()).toEqual(['█░', '😀.']);
    const numbers = Grid.of(['19', '03']).map((digit) => digit * 2);
    expect([numbers.rows(), String(numbers)]).toEqual([
      [
        [2, 18],
        [0, 6],
      ],
      ' 2 18\n 0  6',
    ]);
    expect(() => numbers.cells).toThrow('holds only characters');
  });
});

it('measures and steps in space along all three axes', () => {
  const place = fc.tuple(small, small, small);
  check(place, place, (a, b) => {
    const [from, to] = [point(...a), point(...b)];
    const gaps = a.map((one, axis) => Math.abs(one - b[axis]));
    expect(
      [core.manhattan, core.kingDistance, core.squaredDistance, core.isSamePoint].map((of) => of(from, to)),
    ).toEqual([
      core.sum(gaps),
      Math.max(...gaps),
      core.sum(gaps.map((gap) => gap * gap)),
      gaps.every((gap) => gap === 0),
    ]);
    expect(core.step(from, to, 2)).toEqual(point(...a.map((one, axis) => one + 2 * b[axis])));
    expect(new core.PointSet(core.neighbours(from)).has(to)).toBe(core.sum(gaps) === 1);
    expect(core.isWithin(to, new core.PointSet([from]).bounds(2))).toBe(Math.max(...gaps) <= 2);
  });
  expect(core.segment(point(0, 0, 2), point(0, 0, 0)).map(({ z }) => z)).toEqual([2, 1, 0]);
});

it('steps through a range, of numbers or BigInts', () => {
  check(small, small, (start, end) => {
    const members = SPAN.filter((value) => value >= start && value < end);
    expect([[...range(start, end)], [...range(BigInt(start), BigInt(end))]]).toEqual([
      members,
      members.map(BigInt),
    ]);
  });
  expect([...core.inclusiveRange(2 ** 53 - 2, 2 ** 53 - 1)]).toEqual([2 ** 53 - 2, 2 ** 53 - 1]);
});

it('cuts boxes as sets of their points are cut', () => {
  const side = fc
    .tuple(small, small, fc.nat(9))
    .map(([a, b, keepsOrder]) => (keepsOrder ? range(Math.min(a, b), Math.max(a, b)) : range(a, b)));
  const box = fc.tuple(side, side, side);
  const members = (sides) =>
    SPACE.filter((at) => sides.every((one, axis) => core.contains(one, at[axis]))).map(String);
  check(box, box, (a, b) => {
    const pieces = core.subtractBoxes(a, b);
    expect([core.volume(a), members(core.intersectBoxes(a, b)), pieces.flatMap(members).sort()]).toEqual([
      members(a).length,
      members(a).filter((at) => members(b).includes(at)),
      members(a)
        .filter((at) => !members(b).includes(at))
        .sort(),
    ]);
    expect(pieces.map(core.volume)).not.toContain(0);
  });
  expect(core.volume([range(0, 2 ** 40), range(0, 2 ** 40)])).toBe(2n ** 80n);
});

it('lists every order once', () => {
  check(fc.nat(4), fc.nat(5), (length, size) => {
    const items = core.times(length, Number);
    const lists = core
      .times(size, Number)
      .reduce((all) => all.flatMap((list) => items.map((item) => [...list, item])), [[]]);
    expect([...core.permutations(new Set(items), size)]).toEqual(
      lists.filter((list) => new Set(list).size === size),
    );
  });
  expect([...core.permutations('abc')]).toHaveLength(6);
});

it('picks the first item with the least or the most', () => {
  check(fc.array(small, { minLength: 1 }), (values) => {
    expect([core.minBy, core.maxBy].map((pick) => pick(values.keys(), (index) => values[index]))).toEqual(
      [Math.min, Math.max].map((extreme) => values.indexOf(extreme(...values))),
    );
  });
});

describe('linear equations', () => {
  const leftSide = (equation, values) =>
    values.reduce((total, value, axis) => total + BigInt(equation[axis]) * BigInt(value), 0n);

  it('have just the integer solutions that trying each finds', () => {
    check(fc.array(fc.tuple(small, small, small, small), { minLength: 1, maxLength: 4 }), (equations) => {
      const solutions = core.integerSolutions(equations);
      const solves = (values) =>
        equations.every((equation) => leftSide(equation, values) === BigInt(equation[3]));
      for (const values of SPACE.filter(solves)) {
        const isThis = values.map((value, axis) =>
          [0, 1, 2].map((one) => Number(one === axis)).concat(value),
        );
        expect(core.integerSolutions(isThis, solutions)?.origin).toEqual(values.map(BigInt));
        expect(solutions).toBeDefined();
      }
      const { origin, basis = [] } = solutions ?? {};
      if (origin)
        expect(
          [origin, ...basis.map((step) => step.map((one, axis) => one + origin[axis]))].every(solves),
        ).toBe(true);
    });
  });

  it('give back the numbers that they were made from, at any size', () => {
    const large = fc.bigInt(-(10n ** 20n), 10n ** 20n);
    check(fc.tuple(large, large), fc.tuple(large, large, large, large), (values, [a, b, c, d]) => {
      fc.pre(a * d !== b * c);
      expect(
        core.solveLinear(
          [
            [a, b],
            [c, d],
          ].map((factors) => [...factors, leftSide(factors, values)]),
        ),
      ).toEqual(values.map(core.narrow));
    });
  });

  it('have no solution in fractions, and no single one where there are several', () => {
    expect(core.solveLinear([[2, 1]])).toBeUndefined();
    expect(() =>
      core.solveLinear([
        [1, 1, 2],
        [2, 2, 4],
      ]),
    ).toThrow('endlessly many');
    expect(() =>
      core.solveLinear([
        [1, 2],
        [1, 2, 3],
      ]),
    ).toThrow('a factor for every unknown');
  });
});

it('reads the font of ten rows, from a text, a grid or points', () => {
  const rows = core.times(10, (y) => `#${y === 4 ? '####' : '....'}#  #${y === 9 ? '#####' : '.....'}`);
  const grid = Grid.of(rows);
  expect([rows.join('\n'), grid, new core.PointSet(grid.findAll('#'))].map(core.readLetters)).toEqual([
    'HL',
    'HL',
    'HL',
  ]);
});
