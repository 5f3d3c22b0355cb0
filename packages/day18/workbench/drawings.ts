/** The lagoon as a map and, if it is small, cell by cell. */
import { NORTH, opposite } from '@aoc/core';
import { boxCharacter, paintGrid, type Block, type Position, type Series } from '@aoc/core/explain';
import { findContact } from '../src/general/contact';
import { asWritten, type Move } from '../src/plan';
import { boxAround, type Corner } from './corners';

/** A real lagoon of part 1 is about this large at most. One of part 2 gets only a map, as a corner would show nothing. */
const SMALL_LAGOON_CELLS = 250_000;
const LEGEND = [
  { symbols: 'S', tone: 'second', label: 'the start of the trench' },
  { symbols: '─│', tone: 'main', label: 'the trench' },
  { symbols: '#', tone: 'good', label: 'inside it, and dug out too' },
  { symbols: '·', tone: 'muted', label: 'outside' },
] as const;

/** A plot's y grows upwards. */
const pointOf = ([x, y]: Corner): Position => [Number(x), Number(-y)];

/** The straight stretch that begins with a move, as one series of points. */
function stretchFrom(moves: readonly Move[], path: readonly Corner[], first: number): Position[] {
  let end = first;
  do end = (end + 1) % moves.length;
  while (moves[end].direction === moves[first].direction);
  return [path[first], path[end]].map(pointOf);
}

/** What keeps a trench from having an answer, where that has a place on the map. */
function flaws(moves: readonly Move[], path: readonly Corner[]): Series[] {
  if (moves.some(({ direction, length }) => direction > 3 || length === 0)) return [];
  if (path[moves.length].some((coordinate) => coordinate !== 0n)) {
    const points = [path[path.length - 1], path[0]].map(pointOf);
    return [{ label: 'gap', tone: 'bad', style: 'dashed', points }];
  }
  return (findContact(moves, asWritten) ?? []).map((move) => ({
    label: 'stretches that meet',
    tone: 'bad',
    style: 'line',
    points: stretchFrom(moves, path, move),
  }));
}

export function map(moves: readonly Move[], path: readonly Corner[], isLagoon: boolean): Block {
  return {
    kind: 'plot',
    title: isLagoon ? 'The lagoon' : 'The trench',
    xLabel: 'x (right)',
    yLabel: '-y (up)',
    isMap: true,
    series: [
      { label: 'trench', tone: 'main', style: isLagoon ? 'area' : 'line', points: path.map(pointOf) },
      ...(isLagoon ? [] : flaws(moves, path)),
      { label: 'start', tone: 'second', style: 'dots', points: [[0, 0]] },
    ],
  };
}

/** For a trench that has an answer. Nothing, if it is too large. */
export function cells(moves: readonly Move[], path: readonly Corner[]): Block[] {
  const { left, right, top, bottom } = boxAround(path);
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (width * height > SMALL_LAGOON_CELLS) return [];

  // Per cell, a bit for each direction in which the trench leaves it.
  const sides = new Uint8Array(width * height);
  const start = -top * width - left;
  let at = start;
  for (const { direction, length } of moves) {
    for (let step = 0; step < length; step++) {
      sides[at] |= 1 << direction;
      at += [-width, 1, width, -1][direction];
      sides[at] |= 1 << opposite(direction);
    }
  }

  // In reading order, each piece of trench that leads north is a way into or out of the lagoon.
  let isInside = false;
  const painted = paintGrid(width, height, (x, y) => {
    const cell = y * width + x;
    if (sides[cell] & (1 << NORTH)) isInside = !isInside;
    if (cell === start) return ['S', 0];
    if (sides[cell] !== 0) return [boxCharacter(sides[cell]), 1];
    return isInside ? ['#', 2] : ['·', 3];
  });
  return [
    {
      ...painted,
      title: 'Cell by cell',
      axes: { x: 'x', y: 'y', origin: [left, top] },
      legend: LEGEND,
      focus: [-left, -top],
    },
  ];
}
