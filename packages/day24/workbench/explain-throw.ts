/** The working of part 2. */
import { gcd, Work } from '@aoc/core';
import { method, text, toned, type Block, type Cell, type Point, type Series } from '@aoc/core/explain';
import { stonesOf, type Body, type Hail } from './hail';
import { findThrow } from './index';
import { hitTime, throwThroughFirstThree } from './rock';
import { moved, scaled } from './vector';

const MOST_PLOTTED = 600;
const MOST_PATHS = 8;

function fraction(top: bigint, bottom: bigint): string {
  if (top % bottom === 0n) return String(top / bottom);
  const common = gcd(top < 0n ? -top : top, bottom);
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

function hitTable(rock: Body, hail: Hail): Block {
  return {
    kind: 'table',
    title: 'The hits',
    columns: ['Hailstone', 'Time', 'x', 'y', 'z'],
    rows: stonesOf(hail).map((stone, index) => [String(index + 1), ...hitCells(rock, stone)]),
  };
}

function flight(rock: Body, hail: Hail): Block {
  const at = ({ position, velocity }: Body, time: number): Point => [
    Number(position[0]) + Number(velocity[0]) * time,
    Number(position[1]) + Number(velocity[1]) * time,
  ];
  const stones = stonesOf(hail, MOST_PLOTTED);
  const times = stones.map((stone) => {
    const [top, bottom] = hitTime(rock, stone) ?? [0n, 1n];
    return Number(top) / Number(bottom);
  });
  const label = hail.count > MOST_PATHS ? `the first ${MOST_PATHS} hailstones` : 'hailstones';
  const paths = stones.slice(0, MOST_PATHS).map((stone, index): Series => ({
    style: 'line',
    tone: 'second',
    label,
    points: [at(stone, 0), at(stone, times[index])],
  }));
  return {
    kind: 'plot',
    title: `The throw from above${hail.count > MOST_PLOTTED ? `, with the hits of ${MOST_PLOTTED} hailstones` : ''}`,
    xLabel: 'x',
    yLabel: 'y',
    isMap: true,
    pictureOnly: true,
    series: [
      ...paths,
      { style: 'line', tone: 'main', label: 'the rock', points: [at(rock, 0), at(rock, Math.max(...times))] },
      { style: 'dots', tone: 'good', label: 'hits', points: times.map((time) => at(rock, time)) },
      { style: 'dots', tone: 'main', label: 'the rock', points: [at(rock, 0)] },
    ],
  };
}

export function explainThrow(hail: Hail, limit: bigint, hasAnswer: boolean): Block[] {
  const only = throwThroughFirstThree(hail);
  const how = only
    ? method(
        true,
        'The first three hailstones leave one throw at most. It was found in exact integers and, if whole, checked against every hailstone.',
      )
    : method(
        false,
        'The first hailstones do not fix a throw, so the equations of all were solved over the integers, and the throws that remain were counted.',
      );
  if (!hasAnswer) {
    if (typeof only !== 'object') return [how];
    return [
      how,
      text(`That throw is ${only.position.join(', ')} @ ${only.velocity.join(', ')}.`),
      hitTable(only, hail),
    ];
  }
  const rock = findThrow(hail, new Work(limit, 'counting the throws'));
  return [
    text(
      'The rock starts here at time 0, and is at the very place of each hailstone at the time of its hit.',
    ),
    how,
    {
      kind: 'table',
      title: 'The rock',
      columns: ['Axis', 'Velocity', 'Start'],
      rows: [...'xyz'].map((name, axis) => [name, String(rock.velocity[axis]), String(rock.position[axis])]),
      total: 'sum',
    },
    flight(rock, hail),
    hitTable(rock, hail),
  ];
}

export function remarkOnThrow(hail: Hail): string | undefined {
  const rock = throwThroughFirstThree(hail);
  if (typeof rock !== 'object') return undefined;
  const isLarge = stonesOf(hail).some(({ position, velocity }) =>
    position.some((start) => velocity.some((speed) => !Number.isSafeInteger(Number(start * speed)))),
  );
  const trap = isLarge ? ', and a position times a velocity passes 2^53, where doubles round' : '';
  return `the first three hailstones fix the throw ${rock.position.join(', ')} @ ${rock.velocity.join(', ')}${trap}`;
}
