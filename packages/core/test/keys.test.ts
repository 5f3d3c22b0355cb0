/** Everything that compares by content, against a model that spells each key as a string. */
import { inspect } from 'node:util';
import fc from 'fast-check';
import * as core from '../src/index';
import { check } from './check';

const { Grid, memoise, point, PointSet, ValueMap, ValueSet } = core;

class Cat {
  constructor(public age) {}
}
class Dog {
  constructor(public age) {}
}

const EDGES = [2 ** 8, 2 ** 13, 2 ** 30, 2 ** 31, 2 ** 53].flatMap((edge) => [
  edge - 1,
  edge,
  -edge,
  -edge - 1,
]);
const number = fc.constantFrom(0, -0, 1, -1, 0.5, NaN, Infinity, ...EDGES);
const leaf = fc.oneof(number, fc.constantFrom(1n, '1', '', 'a', '1,1', 'null', null, undefined, true, false));
const record = (field) => fc.dictionary(fc.constantFrom('x', 'y', 'z', 'constructor'), field, { maxKeys: 3 });

const { plain, any } = fc.letrec((tie) => ({
  plain: fc.oneof(
    { maxDepth: 3 },
    leaf,
    fc.record({ x: number, y: number }),
    fc.array(tie('plain'), { maxLength: 2 }),
    record(tie('plain')),
  ),
  any: fc.oneof(
    { maxDepth: 2 },
    tie('plain'),
    fc.array(tie('any'), { maxLength: 2 }),
    record(tie('any')),
    fc.array(tie('any'), { maxLength: 3 }).map((items) => new Set(items)),
    fc.array(fc.tuple(leaf, tie('any')), { maxLength: 2 }).map((entries) => new Map(entries)),
    fc.tuple(fc.constantFrom(Cat, Dog), leaf).map(([Kind, age]) => new Kind(age)),
    fc.array(fc.nat(1), { maxLength: 2 }).map((items) => Uint8Array.from(items)),
    fc
      .tuple(fc.integer({ min: 1, max: 2 }), leaf, leaf)
      .map(([width, ...tiles]) => Grid.from(width, 3 - width, ({ x, y }) => tiles[x + y])),
  ),
}));

function spell(value) {
  if (typeof value !== 'object' || value === null) return `${typeof value}(${value})`;
  if (value instanceof Grid) return `Grid${value.width}${spell(value.points().map((at) => value.get(at)))}`;
  if (value instanceof Set || value instanceof Map)
    return `${value.constructor.name}(${Array.from(value, spell).sort()})`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, spell)}]`;
  const kind = [Cat, Dog].findIndex((Kind) => value instanceof Kind);
  return `${kind}{${Object.entries(value).map(spell).sort()}}`;
}

/** The same content in other objects, with fields and items in the opposite order. */
function mirrored(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Grid) return value.copy();
  if (value instanceof Set || value instanceof Map)
    return new value.constructor(Array.from(value, mirrored).reverse());
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, mirrored);
  if (value instanceof Cat || value instanceof Dog) return new value.constructor(value.age);
  return Object.fromEntries(Object.entries(value).map(mirrored).reverse());
}

function damage(value) {
  if (Array.isArray(value)) value.push('changed');
  else if (typeof value === 'object' && value !== null) value.changed = true;
}

const uses = (key) =>
  fc.tuple(
    fc.array(key, { minLength: 1, maxLength: 12 }),
    fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.boolean()), { maxLength: 80, size: 'max' }),
  );

describe('a ValueMap', () => {
  function expectAsModel([keys, steps], afterUse) {
    const [ours, model] = [new ValueMap(), new Map()];
    steps.forEach(([pick, act, isMirrored], value) => {
      const key = isMirrored
        ? mirrored(keys[pick % keys.length])
        : mirrored(mirrored(keys[pick % keys.length]));
      if (act === 0) expect(ours.delete(key)).toBe(model.delete(spell(key)));
      else if (act === 1)
        expect([ours.has(key), ours.get(key)]).toEqual([model.has(spell(key)), model.get(spell(key))]);
      else {
        ours.set(key, value);
        model.set(spell(key), value);
      }
      afterUse(key);
    });
    expect([ours.size, ours.keys().map(spell), ours.values()]).toEqual([
      model.size,
      [...model.keys()],
      [...model.values()],
    ]);
  }

  it('does what a Map of spelled keys does, with keys of every kind', () => {
    check(uses(any), (use) => expectAsModel(use, () => {}));
  });

  it('keeps each key as it was, when the object is changed after use', () => {
    check(uses(plain), (use) => expectAsModel(use, damage));
  });

  it('still finds a changed set or instance by what it was, and will not list it as something else', () => {
    for (const [make, change] of [
      [() => new Set([1]), (key) => key.add(2)],
      [() => new Cat(1), (key) => key.age++],
      [() => Grid.of('ab'), (key) => key.set(point(0, 0), 'b')],
    ]) {
      const key = make();
      const map = new ValueMap([[key, 'kept']]);
      change(key);
      expect([map.get(make()), map.get(key)]).toEqual(['kept', undefined]);
      expect(() => map.keys()).toThrow('change a copy');
    }
  });

  it('refuses to drop a change to a key that a loop gave out', () => {
    const units = new ValueSet([{ health: 10 }]);
    for (const unit of units) unit.health -= 3;
    expect(() => [...units]).toThrow('change a copy');
  });

  it('gives back the very objects that were put in', () => {
    const key = { name: 'a' };
    expect(new ValueMap([[key, 1]]).set({ name: 'a' }, 2).keys()[0]).toBe(key);
  });

  it('lets a loop add and delete as a Map does, through any number of sweeps', () => {
    check(fc.array(fc.tuple(fc.nat(400), fc.nat(150), fc.nat(400)), { maxLength: 30 }), (changes) => {
      const visits = (map, keyOf) => {
        for (let key = 0; key < 400; key++) map.set(keyOf(key), key);
        const seen = [];
        for (const [, value] of map) {
          const [from, count, added] = changes[seen.push(value) - 1] ?? [0, 0];
          for (let key = from; key < from + count; key++) map.delete(keyOf(key));
          if (added !== undefined) map.set(keyOf(added), added);
        }
        return [seen, map.size];
      };
      expect(visits(new ValueMap(), (key) => (key % 2 ? [key] : `${key}`))).toEqual(
        visits(new Map(), Number),
      );
    });
  });

  it('tells apart dictionaries of any number of names, and long chains of records in either order', () => {
    const names = core.times(300, (index) => ({ [`name${index}`]: 1, shared: 2 }));
    expect(new ValueSet([...names, ...names.map(mirrored)]).size).toBe(300);
    const chain = core
      .times(200, Number)
      .reduce((next, value) => (value % 2 ? { value, next } : { next, value }), null);
    expect(new ValueSet([chain, mirrored(chain), chain.next]).size).toBe(2);
  });

  it('counts up exactly', () => {
    const counts = new ValueMap();
    counts.increase([1], 2 ** 53 - 2);
    counts.increase([1]);
    expect(() => counts.increase([1])).toThrow('past 2^53');
    expect(() => counts.increase([2], '1')).toThrow('the string "1"');
    expect([...counts]).toEqual([[[1], 2 ** 53 - 1]]);
  });
});

it('tallies, groups, shares and memoises by content, or by the option key', () => {
  check(fc.array(any, { maxLength: 10 }), fc.array(any, { maxLength: 10 }), (values, others) => {
    const items = [...values, ...values.slice(1).map(mirrored)];
    const distinct = [...new Set(items.map(spell))];
    const alike = distinct.map((spelled) => items.filter((item) => spell(item) === spelled));
    expect(core.tally(items).values()).toEqual(alike.map(({ length }) => length));
    expect(
      core
        .groupBy(items, (item) => item)
        .values()
        .map(spell),
    ).toEqual(alike.map(spell));
    expect(core.shared(items, [...others, ...values.slice(2)]).map(spell)).toEqual(
      distinct.filter((spelled) => [...others, ...values.slice(2)].map(spell).includes(spelled)),
    );
    let runs = 0;
    expect(items.map(memoise((item) => (runs++, spell(item))))).toEqual(items.map(spell));
    expect(runs).toBe(distinct.length);

    const [wrapped, key] = [items.map((item, index) => ({ item, index })), ({ item }) => [item]];
    const byKey = memoise(({ index }) => index, { key });
    expect([
      new ValueSet(wrapped, { key }).size,
      new ValueMap(
        wrapped.map((one) => [one, 1]),
        { key },
      ).size,
      core.tally(wrapped, { key }).size,
      core.shared(wrapped, wrapped, { key }).length,
      new Set(wrapped.map(byKey)).size,
      new core.Groups(wrapped, { key }).size,
      new core.Graph([], { nodes: wrapped, key }).nodes.length,
    ]).toEqual(Array(7).fill(distinct.length));
  });
});

it('keeps places in a PointSet, near or far, on a plane or in space', () => {
  const coordinate = fc.constantFrom(
    0,
    -0,
    1,
    -1,
    0.5,
    255,
    256,
    -256,
    -257,
    8191,
    8192,
    -8192,
    -8193,
    2 ** 32,
    2 ** 32 + 1,
  );
  const place = fc.record(
    { x: coordinate, y: coordinate, z: coordinate, speed: fc.nat() },
    { requiredKeys: ['x', 'y'] },
  );
  check(fc.array(place, { maxLength: 60, size: 'max' }), place, (places, other) => {
    const spelled = ({ x, y, z }) => `${x},${y},${z}`;
    const model = new Set(places.map(spelled));
    const ours = new PointSet(places);
    for (const one of places) one.x++;
    expect([ours.has(other), ours.delete(other), Array.from(ours, spelled)]).toEqual([
      model.has(spelled(other)),
      model.delete(spelled(other)),
      [...model],
    ]);
  });
});

it('takes a range for the record that it is, and a ValueSet for a Set', () => {
  expect(
    new ValueSet([core.range(1, 2), { start: 1, end: 2 }, new ValueSet([[1]]), new Set([[1]])]).size,
  ).toBe(2);
});

describe('a grid as a key', () => {
  it('follows every change, by set or through its cells', () => {
    const change = fc.tuple(fc.constantFrom(0, 8191, 8192, 9999), fc.constantFrom('.', '#'), fc.boolean());
    check(fc.array(change, { maxLength: 6 }), (changes) => {
      const grid = Grid.from(100, 100, () => '.');
      const walls = memoise((of) => of.findAll('#'));
      for (const [index, tile, isDirect] of changes) {
        const at = point(index % 100, Math.floor(index / 100));
        if (isDirect) grid.cells[grid.index(at.x, at.y)] = tile.charCodeAt(0);
        else grid.set(at, tile);
        expect(walls(grid)).toEqual(grid.findAll('#'));
        expect(walls(grid.copy())).toBe(walls(grid));
      }
    });
  });

  it('follows a change within a tile', () => {
    const grid = Grid.from(1, 1, () => []);
    const length = memoise((of) => of.get(of.topLeft).length);
    expect([length(grid), grid.get(grid.topLeft).push(1), length(grid)]).toEqual([0, 1, 1]);
  });

  it('is read once, however often it is passed', () => {
    const grid = Grid.from(200, 200, () => '.');
    const width = memoise((of, more) => of.width + more);
    width(grid, 0);
    grid.tiles.slice = () => {
      throw new Error('the tiles were read again');
    };
    expect([width(grid, 0), width(grid, 1)]).toEqual([200, 201]);
  });
});

describe('what cannot be compared', () => {
  class Secret {
    #value;
    shown = 1;
    constructor(value) {
      this.#value = value;
    }
    get value() {
      return this.#value;
    }
  }
  const loop = { next: [] };
  loop.next.push(loop);

  it.each([
    ['a private field', [new Secret(1)], 'an instance of Secret'],
    ['an inherited one', [new (class Heir extends Secret {})(1)], 'an instance of Heir'],
    ['a date', [new Date(0)], 'an instance of Date'],
    ['an iterator', [{}, [1].values()], 'cannot compare'],
    ['a function', [{ act: () => 1 }], 'a function'],
    ['a value in itself', [loop], 'contains itself'],
    ['a class beside a like record', [{ age: 1 }, new Cat(1)], 'Cat beside a record'],
    ['a record beside a like class', [new Cat(1), { age: 1 }], 'Cat beside a record'],
  ])('is refused: %s', (_, keys, message) => {
    expect(() => new ValueSet(keys)).toThrow(message);
    expect(new ValueSet(keys, { key: (key) => keys.indexOf(key) }).size).toBe(keys.length);
  });

  it('does not take a "#" in a string for a private field', () => {
    class Tile {
      constructor(public text) {}
      // rule #two
      isSolid() {
        return '.#O'.includes(this.text) || this.text === '#';
      }
    }
    expect(new ValueSet([new Tile('#'), new Tile('#')]).size).toBe(1);
  });

  it('includes the result of a key function that forgot to return', () => {
    expect(() => new ValueSet([1], { key: () => {} })).toThrow('`key` gave undefined');
  });
});

describe('memoise', () => {
  it('does not count the index and the list that map passes', () => {
    let runs = 0;
    expect([5, 5].map(memoise((n) => (runs++, 2 * n)))).toEqual([10, 10]);
    expect(runs).toBe(1);
  });

  it('counts every argument that the function can see', () => {
    const sums = [
      (a, b = 0) => a + b,
      (...all) => all[0] + all[1],
      function () {
        // eslint-disable-next-line prefer-rest-params
        return arguments[0] + arguments[1];
      },
      ((a, b = 0) => a + b).bind(null),
    ].map((one) => memoise(one));
    expect(sums.map((sum) => [sum(1, 2), sum(1, 3)])).toEqual(Array(4).fill([3, 4]));
  });

  it('keeps undefined, forgets a failure, and goes by the arguments as they were', () => {
    let runs = 0;
    const take = memoise((list) => {
      if (++runs === 1) throw new Error('once');
      list.pop();
    });
    expect(() => take([1])).toThrow('once');
    expect([take([1]), take([1]), runs, take([]), runs]).toEqual([undefined, undefined, 2, undefined, 3]);
  });
});

it('logs the items, and nothing of how they are kept', () => {
  const far = new PointSet([point(0, 0), point(1e9, 1)]);
  expect(
    [new ValueMap([[[1], 'a']]), new ValueSet([[1]]), new PointSet([point(1, 2), point(2, 3)]), far].map(
      (one) => inspect(one),
    ),
  ).toEqual([
    "Map(1) { [ 1 ] => 'a' }",
    'Set(1) { [ 1 ] }',
    'PointSet(2) from { x: 1, y: 2 } to { x: 2, y: 3 }\n#.\n.#',
    'Set(2) { { x: 0, y: 0 }, { x: 1000000000, y: 1 } }',
  ]);
});
