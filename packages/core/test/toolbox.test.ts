/** Collections, searches, points and plain readers, each against a plain model. */
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import * as core from '../src/index';
import { check } from './check';

const small = fc.integer({ min: -6, max: 6 });
const list = fc.array(small, { maxLength: 8 });
const upTo = (count) => [...Array(count).keys()];

describe('collections', () => {
  it('sort stably by any key, few items or many', () => {
    const keys = [
      small,
      fc.integer(),
      fc.maxSafeInteger(),
      fc.double({ noNaN: true }),
      fc.bigInt(),
      fc.string(),
    ];
    check(fc.oneof(...keys.map((key) => fc.array(key, { maxLength: 200, size: 'max' }))), (values) => {
      const order = upTo(values.length).sort(
        (a, b) => Number(values[a] > values[b]) - Number(values[a] < values[b]),
      );
      expect(core.sortedBy(values.keys(), (index) => values[index])).toEqual(order);
    });
  });

  it('choose what the subsets of that size hold', () => {
    check(fc.nat(6), fc.nat(4), (length, size) => {
      const subsets = upTo(2 ** length).map((bits) => upTo(length).filter((item) => (bits >> item) & 1));
      const ofSize = (wanted) => subsets.filter((subset) => subset.length === wanted).sort();
      expect([[...core.combinations(upTo(length), size)], [...core.pairs(upTo(length))]]).toEqual([
        ofSize(size),
        ofSize(2),
      ]);
    });
  });

  it('cut a list into windows and chunks that lose nothing', () => {
    check(list, fc.integer({ min: 1, max: 4 }), (items, size) => {
      expect(core.windows(items, size)).toEqual(
        items.map((_, at) => items.slice(at, at + size)).filter(({ length }) => length === size),
      );
      expect(core.chunks(items, size)).toEqual(
        items.flatMap((_, at) => (at % size === 0 ? [items.slice(at, at + size)] : [])),
      );
    });
  });

  it('find what two lists share, short or long', () => {
    const items = fc.array(fc.nat(150), { maxLength: 150, size: 'max' });
    check(items, items, (a, b) => {
      expect(core.shared(a, b)).toEqual([...new Set(a)].filter((item) => b.includes(item)));
    });
  });

  it('count as one key just those values whose contents are equal', () => {
    const leaf = fc.constantFrom(0, 1, 0.5, 1n, '1', '', '1,1', '[1]', 'null', null, undefined, true);
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        leaf,
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom('x', 'y'), tie('value'), { noNullPrototype: true }),
        fc.array(leaf, { maxLength: 2 }).map((items) => new Set(items)),
      ),
    }));
    const copied = (one) =>
      one instanceof Set
        ? new Set([...one].reverse())
        : Array.isArray(one)
          ? one.map(copied)
          : one?.constructor === Object
            ? Object.fromEntries(Object.entries(one).reverse())
            : one;
    check(fc.array(value, { maxLength: 12 }), (values) => {
      const counts = core.tally(values);
      expect(values.map((one) => counts.get(copied(one)))).toEqual(
        values.map((one) => values.filter((other) => isDeepStrictEqual(one, other)).length),
      );
      expect(new core.ValueSet(values).size).toBe(counts.size);
    });
    expect(() => core.tally([[() => 1]])).toThrow('cannot compare by content');
  });

  it('keep a list of integers as an array does', () => {
    check(fc.array(fc.option(fc.integer()), { maxLength: 80 }), (steps) => {
      const [ours, model] = [new core.IntList(0), []];
      for (const value of steps) {
        if (value !== null) [ours, model].forEach((one) => one.push(value));
        else if (model.length > 0) expect(ours.pop()).toBe(model.pop());
      }
      expect([...ours.view()]).toEqual(model);
    });
  });

  it('total exactly, or else refuse', () => {
    check(fc.array(fc.oneof(small, fc.maxSafeInteger()), { minLength: 1, maxLength: 6 }), (values) => {
      const [total, product] = [(a, b) => a + b, (a, b) => a * b].map((fold) =>
        values.map(BigInt).reduce(fold),
      );
      expect(
        [core.sumOf(values, Number), core.sumOf(values.values(), Number), core.productOf(values, Number)].map(
          BigInt,
        ),
      ).toEqual([total, total, product]);
      if (Number.isSafeInteger(Number(total))) expect(core.sum(values)).toBe(Number(total));
      else expect(() => core.sum(values)).toThrow('past 2^53');
      expect([core.minOf(values, Number), core.maxOf(values, Number)]).toEqual([
        Math.min(...values),
        Math.max(...values),
      ]);
    });
  });

  it('do arithmetic on numbers as on BigInts', () => {
    const positive = fc.integer({ min: 1, max: 10_000 });
    check(fc.integer(), positive, positive, (value, a, b) => {
      const results = (kind) => [
        core.mod(kind(value), kind(a)),
        core.gcd(kind(value), kind(a)),
        core.lcm(kind(a), kind(b)),
      ];
      expect(results(Number)).toEqual(results(BigInt).map(Number));
    });
  });
});

it('merges, shifts and measures ranges as sets of their members', () => {
  const members = (range) =>
    upTo(41)
      .map((value) => value - 20)
      .filter((value) => core.contains(range, value));
  check(fc.array(fc.tuple(small, small)), small, (ends, by) => {
    const ranges = ends.map(([first, last]) => core.inclusiveRange(first, last));
    const covered = upTo(13)
      .map((value) => value - 6)
      .filter((value) => ends.some(([first, last]) => first <= value && value <= last));
    const merged = core.merge(ranges);
    expect(merged.flatMap((range) => members(core.shift(range, by)))).toEqual(
      covered.map((value) => value + by),
    );
    expect(merged).toHaveLength(covered.filter((value) => !covered.includes(value - 1)).length);
    expect(ranges.map(core.size)).toEqual(ranges.map((range) => members(range).length));
  });
});

describe('searches', () => {
  const graph = fc.array(fc.tuple(fc.nat(7), fc.nat(7), fc.nat(5)), { maxLength: 20 });
  function relaxed(edges) {
    const costs = upTo(8).map((node) => (node === 0 ? 0 : Infinity));
    for (let round = 0; round < 8; round++)
      for (const [from, to, cost] of edges) costs[to] = Math.min(costs[to], costs[from] + cost);
    return costs;
  }

  it('find the costs that relaxing every edge finds, and paths that cost that', () => {
    check(graph, (edges) => {
      const search = () =>
        core.dijkstra({ node: 0 }, ({ node }) =>
          edges.filter(([from]) => from === node).map(([, to, cost]) => [{ node: to }, cost]),
        );
      const paths = search();
      const edgeCost = ([a, b]) =>
        Math.min(...edges.filter(([from, to]) => from === a.node && to === b.node).map(([, , cost]) => cost));
      const pathCost = (path) => (path ? core.sum(core.windows(path, 2).map(edgeCost)) : Infinity);
      expect(upTo(8).map((node) => paths.costTo({ node }))).toEqual(relaxed(edges));
      expect(upTo(8).map((node) => search().costTo((state) => state.node === node))).toEqual(relaxed(edges));
      expect(upTo(8).map((node) => pathCost(paths.pathTo({ node })))).toEqual(relaxed(edges));
    });
  });

  it('count steps and flood what can be reached', () => {
    check(graph, (edges) => {
      const next = (node) => edges.filter(([from]) => from === node).map(([, to]) => to);
      const steps = relaxed(edges.map(([from, to]) => [from, to, 1]));
      expect(upTo(8).map((node) => core.breadthFirst(0, next).costTo(node))).toEqual(steps);
      expect(core.floodFill(0, next).sort()).toEqual(upTo(8).filter((node) => steps[node] < Infinity));
    });
  });

  it('take from a priority queue what sorting would', () => {
    check(fc.array(fc.option(small), { maxLength: 60 }), (steps) => {
      const [queue, model] = [new core.PriorityQueue(), []];
      for (const value of steps) {
        if (value !== null) {
          queue.push(value, value);
          model.push(value);
        } else if (model.length > 0) expect(queue.pop()).toBe(model.sort((a, b) => a - b).shift());
      }
      expect(queue.size).toBe(model.length);
    });
  });

  it('find the first value that passes a test', () => {
    check(small, fc.nat(12), small, (start, length, least) => {
      expect(core.binarySearch(start, start + length, (value) => value >= least)).toBe(
        Math.min(start + length, Math.max(start, least)),
      );
    });
  });

  it('reach the state that taking every step reaches', () => {
    check(fc.array(fc.nat(5), { minLength: 6, maxLength: 6 }), fc.nat(40), (next, steps) => {
      expect(core.stateAfter([0], ([at]) => [next[at]], steps)).toEqual([
        upTo(steps).reduce((at) => next[at], 0),
      ]);
    });
    expect(() => core.stateAfter(0, (at) => 1 - at, Infinity)).toThrow('never comes to rest');
  });

  it('work out each result once', () => {
    check(fc.array(fc.tuple(fc.nat(2), fc.nat(2))), (calls) => {
      let runs = 0;
      const memoised = core.memoise(([a], b) => (runs++, 3 * a + b));
      expect(calls.map(([a, b]) => memoised([a], b))).toEqual(calls.map(([a, b]) => 3 * a + b));
      expect(runs).toBe(new Set(calls.map(String)).size);
    });
  });
});

describe('a grid of characters', () => {
  const rows = fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.stringMatching(new RegExp(`^[.#a]{${width}}$`)), { minLength: 1, maxLength: 5 }),
    );

  it('gives what its rows of text give', () => {
    check(rows, small, small, (lines, x, y) => {
      const grid = core.Grid.of(lines.join('\n'));
      const points = lines.flatMap((line, row) => [...line].map((_, column) => ({ x: column, y: row })));
      expect([grid.get({ x, y }), grid.rows(), grid.columns()]).toEqual([
        lines[y]?.[x],
        lines,
        [...lines[0]].map((_, column) => lines.map((line) => line[column]).join('')),
      ]);
      expect(grid.findAll('#')).toEqual(points.filter((at) => lines[at.y][at.x] === '#'));
      for (const [offsets, distance] of [
        [undefined, core.manhattan],
        [core.OFFSETS_8, core.kingDistance],
      ])
        expect(new Set(grid.neighbours({ x, y }, offsets))).toEqual(
          new Set(points.filter((at) => distance(at, { x, y }) === 1)),
        );
    });
  });

  it('has one convention for directions, by points and by indexes', () => {
    const grid = core.Grid.of('.n.\nw.e\n.s.');
    const middle = core.point(1, 1);
    for (const [direction, tile] of [...'nesw'].entries()) {
      expect(['URDL', 'NESW', '^>v<'].map((symbols) => core.directionOf(symbols[direction]))).toEqual([
        direction,
        direction,
        direction,
      ]);
      expect([
        grid.get(core.step(middle, direction)),
        grid.get(grid.pointAt(grid.index(1, 1) + grid.steps[direction])),
      ]).toEqual([tile, tile]);
      expect(
        [core.turnRight, core.opposite, core.turnLeft].map((turn) => 'nesw'[turn(direction)]).join(''),
      ).toBe('neswnes'.slice(direction + 1, direction + 4));
    }
  });

  it('keeps the spaces of a drawing, and refuses a short row where there are none', () => {
    expect(core.Grid.of(new core.Input('  a\nb\n')).rows()).toEqual(['  a', 'b  ']);
    expect(() => core.Grid.of('aaa\nb')).toThrow('the first row has 3 cells');
  });

  it('reads letters only if the whole picture is in the font', () => {
    const picture = ['#..#..###', '#..#...#.', '####...#.', '#..#...#.', '#..#...#.', '#..#..###'].join('\n');
    expect(
      [picture, picture.replaceAll('.', ' ').replaceAll('#', '█'), picture.replace('.', '#'), '#'].map(
        core.readLetters,
      ),
    ).toEqual(['HI', 'HI', undefined, undefined]);
  });
});

describe('reading', () => {
  it('finds the integers that were written', () => {
    check(fc.array(fc.maxSafeInteger()), (values) => {
      expect(core.ints(values.map((value) => `x=${value}`).join(', '))).toEqual(values);
      expect(core.unsignedInts(values.map(Math.abs).join('-'))).toEqual(values.map(Math.abs));
    });
    expect(() => core.ints('9007199254740993')).toThrow('past 2^53');
  });

  it('keeps the spaces in lines and paragraphs, however the file was saved', () => {
    const input = new core.Input('\ufeff\r\n```\r\n  a \r\n\u200bb\r\n \r\n\r\n c\r\n```\r\n');
    expect([core.lines(input).length, core.paragraphs(input)]).toEqual([5, ['  a \nb', ' c']]);
  });

  it('scans the lists that were written', () => {
    const rows = fc.array(fc.array(fc.bigInt(-(10n ** 30n), 10n ** 30n), { minLength: 1 }), { minLength: 1 });
    check(rows, (lists) => {
      const input = new core.Input(lists.map((values) => `up -> ${values.join(' ,')}`).join('\n\n'));
      const read = (scan) => (
        scan.oneOf(['upper', 'UP']),
        scan.expect('->'),
        scan.separatedBy(',', () => scan.longInteger())
      );
      const expected = lists.map((values) => values.map(core.narrow));
      expect(core.readLines(input, read)).toEqual(expected);
    });
  });
});
