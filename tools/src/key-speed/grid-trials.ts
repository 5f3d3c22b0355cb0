/** Trials whose keys are places on a grid. */
import {
  breadthFirst,
  dijkstra,
  EAST,
  Grid,
  isSamePoint,
  lines,
  ints,
  neighbours,
  point,
  PointSet,
  PriorityQueue,
  stateAfter,
  step,
  sum,
  turnLeft,
  turnRight,
  ValueSet,
  type Direction,
  type Point,
} from '@aoc/core';
import { drawGrid, joinLines, scaledCount, scaledSide, times, type Random } from '@aoc/core/generate';
import { DX, DY, rowsOf, type Trial } from './trial';

interface Walker {
  readonly at: Point;
  readonly way: Direction;
}

function square(side: number, scale: number, tiles: string, random: Random): string {
  return drawGrid(scaledSide(side, scale, 3), scaledSide(side, scale, 3), () => random.pick(tiles));
}

export const beams: Trial = {
  about: 'beams that split: many a `ValueSet` of `{ at, way }`',
  input: (random, scale) => square(110, scale, `${'.'.repeat(20)}LR+`, random),
  onCore(text) {
    const grid = Grid.of(text);
    const lit = (y: number): number => {
      const seen = new ValueSet<Walker>();
      const waiting: Walker[] = [{ at: point(0, y), way: EAST }];
      for (let beam; (beam = waiting.pop());) {
        if (!grid.contains(beam.at) || seen.has(beam)) continue;
        seen.add(beam);
        const { at, way } = beam;
        const tile = grid.get(at);
        if (tile === '.') waiting.push({ at: step(at, way), way });
        if (tile === 'L' || tile === '+') waiting.push({ at: step(at, turnLeft(way)), way: turnLeft(way) });
        if (tile === 'R' || tile === '+') waiting.push({ at: step(at, turnRight(way)), way: turnRight(way) });
      }
      return seen.size;
    };
    return sum(times(grid.height, lit));
  },
  plain(text) {
    const rows = rowsOf(text);
    const lit = (row: number): number => {
      const seen = new Set<string>();
      const waiting = [[0, row, 1]];
      for (let beam; (beam = waiting.pop());) {
        const [x, y, way] = beam;
        const [tile, key] = [rows[y]?.[x], `${x},${y},${way}`];
        if (!tile || seen.has(key)) continue;
        seen.add(key);
        const go = (to: number): number => waiting.push([x + DX[to], y + DY[to], to]);
        if (tile === '.') go(way);
        if (tile === 'L' || tile === '+') go((way + 3) & 3);
        if (tile === 'R' || tile === '+') go((way + 1) & 3);
      }
      return seen.size;
    };
    return rows.reduce((total, _, y) => total + lit(y), 0);
  },
};

export const route: Trial = {
  about: 'a route that must turn: `dijkstra` on `{ at, way }`',
  input: (random, scale) => square(141, scale, '123456789', random),
  onCore(text) {
    const city = Grid.of(text).map(Number);
    function* runs({ at, way }: Walker): Iterable<[Walker, number]> {
      for (const turn of [turnLeft(way), turnRight(way)])
        for (
          let length = 1, cost = 0, to;
          length <= 6 && city.contains((to = step(at, turn, length)));
          length++
        )
          yield [{ at: to, way: turn }, (cost += city.get(to) ?? 0)];
    }
    return dijkstra<Walker>({ at: city.topLeft, way: EAST }, runs).costTo(({ at }) =>
      isSamePoint(at, city.bottomRight),
    );
  },
  plain(text) {
    const rows = rowsOf(text);
    const best = new Map([['0,0,1', 0]]);
    // JavaScript has no heap, so this side borrows ours.
    const queue = new PriorityQueue<number[]>();
    for (queue.push([0, 0, 1, 0], 0); ;) {
      const [x, y, way, soFar] = queue.pop();
      if (y === rows.length - 1 && x === rows[0].length - 1) return soFar;
      if (soFar !== best.get(`${x},${y},${way}`)) continue;
      for (const turn of [(way + 3) & 3, (way + 1) & 3]) {
        for (let length = 1, cost = soFar; length <= 6; length++) {
          const [toX, toY] = [x + DX[turn] * length, y + DY[turn] * length];
          if (!rows[toY]?.[toX]) break;
          const key = `${toX},${toY},${turn}`;
          if ((cost += Number(rows[toY][toX])) >= (best.get(key) ?? Infinity)) continue;
          best.set(key, cost);
          queue.push([toX, toY, turn, cost], cost);
        }
      }
    }
  },
};

export const maze: Trial = {
  about: 'steps through a maze: `breadthFirst` on points',
  input: (random, scale) => square(400, scale, '....#', random),
  onCore(text) {
    const grid = Grid.of(text);
    const open = (at: Point): Point[] => grid.neighbours(at).filter((next) => grid.get(next) !== '#');
    return sum(
      Array.from(breadthFirst(point(grid.width >> 1, grid.height >> 1), open), ([, steps]) => steps),
    );
  },
  plain(text) {
    const rows = rowsOf(text);
    const queue = [[rows[0].length >> 1, rows.length >> 1, 0]];
    const seen = new Set([`${queue[0][0]},${queue[0][1]}`]);
    for (const [x, y, steps] of queue) {
      for (let way = 0; way < 4; way++) {
        const [toX, toY] = [x + DX[way], y + DY[way]];
        const key = `${toX},${toY}`;
        if (rows[toY]?.[toX] !== '.' || seen.has(key)) continue;
        seen.add(key);
        queue.push([toX, toY, steps + 1]);
      }
    }
    return queue.reduce((total, [, , steps]) => total + steps, 0);
  },
};

export const cubes: Trial = {
  about: 'the bare faces of cubes: a `PointSet` in space',
  input: (random, scale) =>
    joinLines(times(scaledCount(100_000, scale), () => times(3, () => random.integer(0, 60)).join())),
  onCore(text) {
    const all = new PointSet(
      lines(text)
        .map(ints)
        .map(([x, y, z]) => point(x, y, z)),
    );
    return sum(Array.from(all, (cube) => neighbours(cube).filter((next) => !all.has(next)).length));
  },
  plain(text) {
    const all = new Set(rowsOf(text));
    let faces = 0;
    for (const cube of all) {
      const [x, y, z] = cube.split(',').map(Number);
      for (const by of [-1, 1])
        for (const key of [`${x + by},${y},${z}`, `${x},${y + by},${z}`, `${x},${y},${z + by}`])
          if (!all.has(key)) faces++;
    }
    return faces;
  },
};

export const conveyor: Trial = {
  about: 'a picture that comes to repeat: `stateAfter` on a `Grid`',
  input: (random, scale) => square(150, scale, '.#', random),
  onCore(text) {
    const moved = (grid: Grid): Grid =>
      grid.map((_, { x, y }) => grid.get(point((x + 1) % grid.width, y)) ?? '');
    return String(stateAfter(Grid.of(text), moved, 1_000_000_007));
  },
  plain(text) {
    const seen = new Map<string, number>();
    let rows = rowsOf(text).map((row) => [...row]);
    for (let left = 1_000_000_007; ; left--) {
      const key = rows.map((row) => row.join('')).join('\n');
      left %= (seen.get(key) ?? Infinity) - left;
      if (left === 0) return key;
      seen.set(key, left);
      rows = rows.map((row) => row.map((_, x) => row[(x + 1) % row.length]));
    }
  },
};
