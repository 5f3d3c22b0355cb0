/** The working of part 2. */
import { gcd, maxOf, type Work } from '@aoc/core';
import { text, toned, type Block, type Cell, type Position, type Series } from '@aoc/core/explain';
import { hitTime } from '../src/general/hit';
import { moved, scaled } from '../src/general/vector';
import { bodyOf, type Body, type Hail } from '../src/hail';
import { findThrow } from '../src/index';
import { throwThroughFirstThree } from '../src/rock';
import { howFound } from './explain-equations';
import { lineOf } from './hail-text';

/** More paths than these would hide the rock's. */
const PATHS_DRAWN = 8;

function fraction(top: bigint, bottom: bigint): string {
  if (top % bottom === 0n) return String(top / bottom);
  const common = gcd(top, bottom);
  return `${top / common}/${bottom / common}`;
}

/** The time, x, y and z of a hit. */
function hitCells(rock: Body, stone: Body): Cell[] {
  const time = hitTime(rock, stone);
  if (!time) return [toned('missed', 'bad'), '', '', ''];
  const [top, bottom] = time;
  return [top, ...moved(scaled(rock.position, bottom), rock.velocity, top)].map((value) =>
    fraction(value, bottom),
  );
}

function hitTable(rock: Body, hail: Hail, lines: readonly number[]): Block {
  return {
    kind: 'table',
    title: 'The hits',
    columns: ['Hailstone', 'Time', 'x', 'y', 'z'],
    rows: hail.map((stone, index) => [String(index + 1), ...hitCells(rock, bodyOf(stone))]),
    lines,
  };
}

function flight(rock: Body, hail: Hail): Block {
  const at = ({ position, velocity }: Body, time: number): Position => [
    Number(position[0]) + Number(velocity[0]) * time,
    Number(position[1]) + Number(velocity[1]) * time,
  ];
  const stones = hail.map(bodyOf);
  const times = stones.map((stone) => {
    const [top, bottom] = hitTime(rock, stone) ?? [0n, 1n];
    return Number(top) / Number(bottom);
  });
  const label =
    hail.length > PATHS_DRAWN ? `paths of the first ${PATHS_DRAWN} hailstones` : "the hailstones' paths";
  const paths = stones.slice(0, PATHS_DRAWN).map((stone, index): Series => ({
    style: 'line',
    tone: 'second',
    label,
    points: [at(stone, 0), at(stone, times[index])],
  }));
  return {
    kind: 'plot',
    title: 'The throw from above',
    xLabel: 'x',
    yLabel: 'y',
    isMap: true,
    pictureOnly: true,
    series: [
      ...paths,
      {
        style: 'line',
        tone: 'main',
        label: "the rock's path",
        points: [at(rock, 0), at(rock, maxOf(times, Number))],
      },
      { style: 'dots', tone: 'good', label: 'hits', points: times.map((time) => at(rock, time)) },
      { style: 'dots', tone: 'third', label: 'where the rock starts', points: [at(rock, 0)] },
    ],
  };
}

/** For hailstones that have no throw, or several. */
export function explainMiss(hail: Hail, lines: readonly number[]): Block[] {
  const rock = throwThroughFirstThree(hail);
  if (typeof rock !== 'object') return howFound(hail, lines);
  return [...howFound(hail, lines), text(`That throw is ${lineOf(rock)}.`), hitTable(rock, hail, lines)];
}

export function explainThrow(hail: Hail, work: Work, lines: readonly number[]): Block[] {
  const rock = findThrow(hail, work);
  return [
    text(
      'The rock is thrown at time 0. It hits a hailstone by being at the same x, y and z at the same time.',
    ),
    ...howFound(hail, lines),
    {
      kind: 'table',
      title: 'The rock',
      columns: ['Axis', 'Velocity', 'Start'],
      rows: [...'xyz'].map((name, axis) => [name, String(rock.velocity[axis]), String(rock.position[axis])]),
      total: 'sum',
    },
    flight(rock, hail),
    hitTable(rock, hail, lines),
  ];
}

export function remarkOnThrow(hail: Hail): string | undefined {
  const rock = throwThroughFirstThree(hail);
  if (typeof rock !== 'object') return undefined;
  const isLarge = hail.some(({ position, velocity }) =>
    position.some((start) => velocity.some((speed) => !Number.isSafeInteger(start * speed))),
  );
  const trap = isLarge ? ', and a position times a velocity passes 2^53, where doubles round' : '';
  return `the first three hailstones fix the throw ${lineOf(rock)}${trap}`;
}
