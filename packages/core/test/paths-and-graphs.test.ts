/** Best paths and graphs, against trying every way. */
import fc from 'fast-check';
import * as core from '../src/index';
import { check } from './check';

const { dijkstra, Graph, Groups } = core;
const NODES = [0, 1, 2, 3, 4, 5];
const node = fc.constantFrom(...NODES);
const edgesOf = (cost) => fc.array(fc.tuple(node, node, cost), { maxLength: 16, size: 'max' });
const asState = fc.constantFrom(
  Number,
  String,
  BigInt,
  (n) => [n],
  (n) => ({ x: n, y: 0 }),
  (n) => new Set([n]),
  (n) => ({ at: { n } }),
);

/** Every path from these starts that repeats no node, with its cost. */
function simplePaths(edges, starts) {
  const paths = starts.map((start) => ({ path: [start], cost: 0 }));
  for (const { path, cost } of paths) {
    for (const to of NODES.filter((one) => !path.includes(one))) {
      const step = Math.min(
        ...edges.filter(([a, b]) => a === path.at(-1) && b === to).map((edge) => edge[2]),
      );
      if (step < Infinity) paths.push({ path: [...path, to], cost: cost + step });
    }
  }
  return paths;
}

describe('all the best paths', () => {
  // Only an edge to a higher node may cost 0, so that no loop does.
  const graph = edgesOf(fc.nat(2)).map((edges) =>
    edges.map(([a, b, cost]) => [a, b, a < b ? cost : cost || 1]),
  );

  it('are those that trying every path finds, for states of every kind', () => {
    check(graph, node, fc.subarray(NODES), asState, (edges, second, goals, make) => {
      const numberOf = (state) => new core.ValueMap(NODES.map((one) => [make(one), one])).get(state);
      const moves = (state) =>
        edges.filter(([from]) => from === numberOf(state)).map(([, to, cost]) => [make(to), cost]);
      const paths = dijkstra(make(0), moves, { alsoFrom: [make(second)] });
      for (const [goal, ends] of [
        [make(5), [5]],
        [(state) => goals.includes(numberOf(state)), goals],
      ]) {
        const ending = simplePaths(edges, [...new Set([0, second])]).filter(({ path }) =>
          ends.includes(path.at(-1)),
        );
        const least = Math.min(...ending.map(({ cost }) => cost));
        const best = ending.filter(({ cost }) => cost === least).map(({ path }) => path);
        expect([
          paths.countBestPaths(goal),
          paths.statesOnBestPaths(goal).map(numberOf).sort(),
          paths.costTo(goal),
        ]).toEqual([best.length, [...new Set(best.flat())].sort(), least]);
        expect(best.length > 0 ? best : [undefined]).toContainEqual(paths.pathTo(goal)?.map(numberOf));
      }
    });
  });

  it('are counted exactly past 2^53, among endless states', () => {
    const paths = core.breadthFirst([0, 0], ([far]) => [
      [far + 1, 0],
      [far + 1, 1],
    ]);
    expect(paths.countBestPaths([71, 0])).toBe(2n ** 70n);
  });

  it('have no count where moves that cost 0 form a loop', () => {
    const paths = dijkstra(0, (n) => [[1 - n, 0]]);
    expect([paths.statesOnBestPaths(1), paths.pathTo(1)]).toEqual([
      [0, 1],
      [0, 1],
    ]);
    expect(() => paths.countBestPaths(1)).toThrow('endless');
  });
});

it('searches as well when the moves change their state, or give one object again and again', () => {
  check(edgesOf(fc.nat(3)), (edges) => {
    const search = (moves) => [
      NODES.map((one) => dijkstra([0], moves).pathTo([one])),
      Array.from(dijkstra([0], moves), ([, cost]) => cost),
    ];
    const from = (at) => edges.filter(([a]) => a === at);
    function* changing(state) {
      for (const [, to, cost] of from(state[0])) yield [state.fill(to), cost];
    }
    expect(search(changing)).toEqual(search(([at]) => from(at).map(([, to, cost]) => [[to], cost])));
  });
});

it('keeps, under the option key, the state that came by the cheapest way', () => {
  const moves = ({ at, via }) =>
    ({
      a: [
        ['c', 5],
        ['b', 1],
      ],
      b: [['c', 1]],
      c: [],
    })[at].map(([to, cost]) => [{ at: to, via: via + at }, cost]);
  expect(
    dijkstra({ at: 'a', via: '' }, moves, { key: ({ at }) => at })
      .pathTo({ at: 'c' })
      .at(-1).via,
  ).toBe('ab');
});

it('reaches the state that every step reaches, whether a step changes the old state or not', () => {
  check(fc.array(node, { minLength: 6, maxLength: 6 }), fc.nat(40), fc.boolean(), (next, steps, copies) => {
    const inPlace = (state) => (state.fill(next[state[0]]), copies ? [...state] : state);
    const expected = core.times(steps, Number).reduce((at) => next[at], 0);
    expect(core.stateAfter([0], inPlace, steps)).toEqual([expected]);
    const counting = ({ at, count }) => ({ at: next[at], count: count + 1 });
    expect(core.stateAfter({ at: 0, count: 0 }, counting, steps, { key: ({ at }) => at }).at).toBe(expected);
  });
});

describe('a graph', () => {
  const both = (edges) => [...edges, ...edges.map(([a, b, cost]) => [b, a, cost])];
  const has = (edges, a, b) => edges.some(([from, to]) => from === a && to === b);

  it('has the edges, distances and groups that its list of edges gives', () => {
    check(edgesOf(fc.nat(4)), fc.boolean(), asState, (edges, directed, make) => {
      const graph = new Graph(
        edges.map(([a, b, cost]) => [make(a), make(b), cost]),
        { directed, nodes: NODES.map((one) => make(one)) },
      );
      const all = directed ? edges : both(edges);
      for (const a of NODES) {
        const paths = simplePaths(all, [a]);
        expect(NODES.map((b) => [graph.hasEdge(make(a), make(b)), graph.distance(make(a), make(b))])).toEqual(
          NODES.map((b) => [
            has(all, a, b),
            Math.min(...paths.filter(({ path }) => path.at(-1) === b).map(({ cost }) => cost)),
          ]),
        );
        expect(new Set(graph.neighbours(make(a)))).toEqual(
          new Set(NODES.filter((b) => has(all, a, b)).map((b) => make(b))),
        );
        const reached = NODES.filter((b) =>
          simplePaths(both(edges), [a]).some(({ path }) => path.includes(b)),
        );
        expect(graph.groups()).toContainEqual(reached.map((b) => make(b)));
      }
      expect(graph.groups().flat()).toHaveLength(NODES.length);
    });
  });

  it('finds the first order in which every edge leads forwards, or says that there is none', () => {
    check(
      fc.array(fc.tuple(node, node), { maxLength: 8 }),
      fc.shuffledSubarray(NODES, { maxLength: 5 }),
      (edges, some) => {
        const order = () => new Graph(edges, { directed: true, nodes: NODES }).topologicalOrder(some);
        const fits = (list) =>
          list.every((a, place) => list.slice(0, place + 1).every((b) => !has(edges, a, b)));
        const first = [...core.permutations(some)].find(fits);
        if (first) expect(order()).toEqual(first);
        else expect(order).toThrow('form a loop');
      },
    );
  });

  it('finds a clique as large as any', () => {
    const many = core.times(8, Number);
    check(fc.subarray([...core.pairs(many)]), (edges) => {
      const isClique = (nodes) => [...core.pairs(nodes)].every(([a, b]) => has(both(edges), a, b));
      const sizes = [...many, 8].filter((size) => [...core.combinations(many, size)].some(isClique));
      const found = new Graph([...edges, [0, 0]], { nodes: many }).largestClique();
      expect([isClique(found), found.length]).toEqual([true, sizes.at(-1)]);
    });
  });

  it('refuses what is no edge, and a question about what is no node', () => {
    for (const edge of ['ab', ['a'], ['a', 'b', 'c'], ['a', 'b', -1]])
      expect(() => new Graph([edge])).toThrow('an edge must be');
    expect(() => new Graph([[1, 2]]).distance('1', 2)).toThrow('the string "1" is not a node');
  });
});

it('joins groups as relabelling their members does', () => {
  check(fc.array(fc.tuple(node, node)), asState, (joins, make) => {
    const groups = new Groups(NODES.map((one) => make(one)));
    let labels = NODES;
    for (const [a, b] of joins) {
      const wereApart = labels[a] !== labels[b];
      expect([groups.areJoined(make(a), make(b)), groups.join(make(a), make(b))]).toEqual([
        !wereApart,
        wereApart,
      ]);
      labels = labels.map((label, _, old) => (label === old[a] ? old[b] : label));
    }
    const members = [...new Set(labels)].map((label) =>
      NODES.filter((one) => labels[one] === label).map((one) => make(one)),
    );
    expect([groups.size, groups.all()]).toEqual([
      members.length,
      members.sort((a, b) => b.length - a.length),
    ]);
  });
});
