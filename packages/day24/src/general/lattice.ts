/** Linear equations solved over the integers. */
import { dot, moved, scaled, type Vector } from '../vector';

/** The points origin + whole multiples of the basis vectors. */
export interface Lattice {
  readonly origin: Vector;
  readonly basis: readonly Vector[];
}

/** The points x of the lattice with coefficients · x = value, if there are any. */
export function restrict(lattice: Lattice, coefficients: Vector, value: bigint): Lattice | undefined {
  // Euclid's algorithm on the basis leaves one vector that changes the left side, by the least step possible.
  const basis: Vector[] = [];
  let pivot: Vector | undefined;
  for (let vector of lattice.basis) {
    if (!pivot && dot(coefficients, vector) !== 0n) pivot = vector;
    else {
      for (let step; pivot && (step = dot(coefficients, vector)) !== 0n;) {
        [pivot, vector] = [vector, moved(pivot, vector, -(dot(coefficients, pivot) / step))];
      }
      basis.push(vector);
    }
  }
  const missing = value - dot(coefficients, lattice.origin);
  if (!pivot) return missing === 0n ? lattice : undefined;
  const step = dot(coefficients, pivot);
  return missing % step === 0n ? { origin: moved(lattice.origin, pivot, missing / step), basis } : undefined;
}

/** The same plane of points, with short basis vectors (Lagrange's reduction) and an origin near zero. */
export function reducePlane({ origin, basis }: Lattice): Lattice {
  let [short, long] = basis;
  for (;;) {
    long = moved(long, short, -(dot(long, short) / dot(short, short)));
    if (dot(long, long) >= dot(short, short)) break;
    [short, long] = [long, short];
  }
  const across = moved(scaled(long, dot(short, short)), short, -dot(long, short));
  const nearer = moved(origin, long, -(dot(origin, across) / dot(long, across)));
  return { origin: moved(nearer, short, -(dot(nearer, short) / dot(short, short))), basis: [short, long] };
}
