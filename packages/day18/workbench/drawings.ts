/** The lagoon as a map and, if it is small, cell by cell. */
import { boxCharacter, paintGrid, text, type Block, type Point, type Series } from '@aoc/core/explain';
import { findContact } from './contact';
import { boxAround, type Corner } from './corners';
import { survey } from './index';
import type { Moves } from './plan';

const MOST_MAPPED_MOVES = 20_000;
const MOST_CELLS_ACROSS = 80;

/** The side by which a step leaves its cell, per direction, as `boxCharacter` numbers them. */
const EXITS = [2, 4, 8, 1];
const NORTH = EXITS[3];

/** A plot's y grows upwards. */
const pointOf = ([x, y]: Corner): Point => [Number(x), Number(-y)];

/** The straight stretch that begins with a move, as one series of points. */
function stretchFrom({ directions }: Moves, path: readonly Corner[], first: number): Point[] {
  let end = first;
  do end = (end + 1) % directions.length;
  while (directions[end] === directions[first]);
  return [path[first], path[end]].map(pointOf);
}

/** What keeps a trench from having an answer, where that has a place on the map. */
function flaws(moves: Moves, path: readonly Corner[]): Series[] {
  if (path.length <= moves.lengths.length || moves.lengths.includes(0)) return [];
  const { x, y, perimeter } = survey(moves);
  if (x !== 0 || y !== 0) {
    const points = [path[path.length - 1], path[0]].map(pointOf);
    return [{ label: 'gap', tone: 'bad', style: 'dashed', points }];
  }
  return (findContact(moves, perimeter) ?? []).map((move) => ({
    label: 'stretches that meet',
    tone: 'bad',
    style: 'line',
    points: stretchFrom(moves, path, move),
  }));
}

export function map(moves: Moves, path: readonly Corner[], isLagoon: boolean): Block {
  if (path.length - 1 > MOST_MAPPED_MOVES)
    return text(`The map is left out, as there are over ${MOST_MAPPED_MOVES} moves.`);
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
export function cells({ directions, lengths }: Moves, path: readonly Corner[]): Block[] {
  const { left, right, top, bottom } = boxAround(path);
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (Math.max(width, height) > MOST_CELLS_ACROSS) return [];

  const sides = new Uint8Array(width * height);
  const start = -top * width - left;
  let at = start;
  directions.forEach((direction, move) => {
    for (let step = 0; step < lengths[move]; step++) {
      sides[at] |= EXITS[direction];
      at += [1, width, -1, -width][direction];
      sides[at] |= EXITS[direction ^ 2];
    }
  });

  // In reading order, each piece of trench that leads north is a way into or out of the lagoon.
  let isInside = false;
  const painted = paintGrid(width, height, (x, y) => {
    const cell = y * width + x;
    if (sides[cell] & NORTH) isInside = !isInside;
    if (cell === start) return ['S', 0];
    if (sides[cell] !== 0) return [boxCharacter(sides[cell]), 1];
    return isInside ? ['#', 2] : ['·', 3];
  });
  return [
    {
      ...painted,
      title: `Cell by cell, from ${left}, ${top} at the top left`,
      legend: [
        { symbols: 'S', tone: 'second', label: 'start of the trench' },
        { symbols: '─│', tone: 'main', label: 'trench' },
        { symbols: '#', tone: 'good', label: 'inside' },
        { symbols: '·', tone: 'muted', label: 'outside' },
      ],
      focus: [-left, -top],
    },
  ];
}
