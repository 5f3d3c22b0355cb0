/** How three hailstones give the rock, in the steps that `src/rock.ts` takes. */
import { method, text, toned, type Block } from '@aoc/core/explain';
import { bodyOf, seenFrom, type Hail } from '../src/hail';
import { hitEquations, throwThroughFirstThree } from '../src/rock';

const UNKNOWNS = ['Px', 'Py', 'Pz', 'Vx', 'Vy', 'Vz'];

export function howFound(hail: Hail, lines: readonly number[]): Block[] {
  const rock = throwThroughFirstThree(hail);
  if (rock === undefined)
    return [
      method(
        false,
        'The first three hailstones are not enough to fix a throw here, so all of them were used.',
      ),
    ];
  const [first, ...others] = hail.slice(0, 3).map(bodyOf);
  const seen = [first, ...others].map((stone) => seenFrom(first, stone));
  const equations = [1, 2].flatMap((stone) => hitEquations(seen[stone]).map((terms) => ({ stone, terms })));
  const steps: Block[] = [
    method(
      true,
      'At most one throw can hit the first three hailstones, so the others serve only to check it.',
    ),
    {
      kind: 'table',
      title: "Step 1: subtract hailstone 1's position and velocity, so that it stands still at the origin",
      columns: ['Hailstone', 'Position p', 'Velocity v'],
      rows: seen.map(({ position, velocity }, index) => [
        String(index + 1),
        position.join(', '),
        velocity.join(', '),
      ]),
      lines: lines.slice(0, 3),
    },
    text(
      'Seen in the same way, the rock starts at P with the velocity V. To hit a hailstone it must close in along the gap between them, so the cross product (P − p) × (V − v) is 0. ' +
        'For hailstone 1 that says P × V = 0. So for any other, what is left is P × v + p × V = p × v: one linear equation for each axis.',
    ),
    {
      kind: 'table',
      title: 'Step 2: six equations, each row holding the factors of the six unknowns',
      columns: ['Hailstone', ...UNKNOWNS, 'Adds up to'],
      rows: equations.map(({ stone, terms }) => [
        String(stone + 1),
        ...terms.map((term) => toned(term, term === 0n ? 'muted' : 'plain')),
      ]),
      lines: equations.map(({ stone }) => lines[stone]),
    },
  ];
  if (rock === 'impossible') return [...steps, text('These equations have no solution in whole numbers.')];
  const [solution, added] = [seenFrom(first, rock), first].map(({ position, velocity }) => [
    ...position,
    ...velocity,
  ]);
  return [
    ...steps,
    {
      kind: 'table',
      title: 'Step 3: solve them by elimination, in exact integers, and add hailstone 1 again',
      columns: ['Unknown', 'Solution', '+ hailstone 1', '= the rock'],
      rows: UNKNOWNS.map((name, at) => [
        name,
        ...[solution[at], added[at], solution[at] + added[at]].map(String),
      ]),
    },
  ];
}
