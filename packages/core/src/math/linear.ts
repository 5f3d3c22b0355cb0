/** Linear equations, solved exactly over the integers. */
import { times } from '../collections/lists';
import { exactBigInt, narrow, type Exact } from './exact';

type Vector = readonly bigint[];

/** Some integer points: `origin`, plus any whole multiples of the `basis` vectors. With no basis, it is one point. */
export interface Lattice {
  readonly origin: Vector;
  readonly basis: readonly Vector[];
}

/** The factor of each unknown, and then the right side: `[2, 3, 12]` is 2x + 3y = 12. */
export type Equation = readonly Exact[];

/**
 * The one solution in integers, or undefined if there is none. It throws if there are several.
 * @example solveLinear([[1, 1, 5], [1, -1, 1]]) // [3, 2]
 */
export function solveLinear(equations: readonly Equation[]): Exact[] | undefined {
  const solutions = integerSolutions(equations);
  if (solutions?.basis.length)
    throw new RangeError('the equations have endlessly many solutions; integerSolutions gives them all');
  return solutions?.origin.map(narrow);
}

/**
 * All the solutions in integers, or undefined if there is none. `among` gives those of earlier equations.
 * @example integerSolutions([[1, -2, 1]]) // { origin: [1n, 0n], basis: [[2n, 1n]] }
 */
export function integerSolutions(equations: readonly Equation[], among?: Lattice): Lattice | undefined {
  const unknowns = among?.origin.length ?? equations[0]?.length - 1;
  if (!(unknowns > 0) || equations.some(({ length }) => length !== unknowns + 1))
    throw new RangeError('each equation must list a factor for every unknown, and then its right side');
  let lattice: Lattice | undefined = among ?? {
    origin: times(unknowns, () => 0n),
    basis: times(unknowns, (one) => times(unknowns, (axis) => (axis === one ? 1n : 0n))),
  };
  for (const equation of equations.map((terms) => terms.map(exactBigInt)))
    lattice &&= restrict(lattice, equation.slice(0, -1), equation[unknowns]);
  return lattice;
}

/** The points x of the lattice with factors · x = value, if there are any. */
function restrict(lattice: Lattice, factors: Vector, value: bigint): Lattice | undefined {
  const leftSide = (x: Vector): bigint => x.reduce((total, one, axis) => total + one * factors[axis], 0n);
  const moved = (from: Vector, by: Vector, steps: bigint): Vector =>
    from.map((one, axis) => one + by[axis] * steps);
  // Euclid's algorithm on the basis leaves one vector that changes the left side, by the least step possible.
  const basis: Vector[] = [];
  let pivot: Vector | undefined;
  for (let vector of lattice.basis) {
    if (!pivot && leftSide(vector) !== 0n) pivot = vector;
    else {
      for (let step; pivot && (step = leftSide(vector)) !== 0n;)
        [pivot, vector] = [vector, moved(pivot, vector, -(leftSide(pivot) / step))];
      basis.push(vector);
    }
  }
  const missing = value - leftSide(lattice.origin);
  if (!pivot) return missing === 0n ? lattice : undefined;
  const step = leftSide(pivot);
  return missing % step === 0n ? { origin: moved(lattice.origin, pivot, missing / step), basis } : undefined;
}
