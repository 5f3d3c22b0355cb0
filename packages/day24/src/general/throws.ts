/**
 * Part 2 for any hailstones. All is seen from the first one, and a throw is six integers: P, then V.
 *
 * The rock's line meets the first hailstone's if P × V = 0, and then that of another if its `hitEquations` hold.
 * Those are linear, so their integer solutions are a lattice. If it is a point or a line, the throws are counted
 * outright. It is larger only in these cases:
 *
 * - Two hailstones collide (perhaps in the past), or fly side by side. The rock must then be at the
 *   collision, or stay on the line that joins them. Either is linear too, and leaves at most a line of
 *   throws, unless it suits every hailstone; then there is no end of throws.
 * - There are only two hailstones: any two hits one tick apart make a throw.
 * - The hailstones tell no more than three in one plane do. The throws are the integer points of a conic.
 */
import { integerSolutions, NoAnswer, pairs, type Lattice, type Work } from '@aoc/core';
import { conicOf, mixedMoment, moment, roots, type Conic } from './conic';
import { bodyOf, seenFrom, type Body, type Hail, type Vector } from '../hail';
import { firstMissed, hitEquations, rockOf } from '../rock';
import { cross, dot, isZero, moved, scaled } from './vector';

/** The steps of work for one hailstone's equations or one throw, for checking one hit, and for one line of a conic. */
const ALGEBRA_STEPS = 1500;
const HIT_STEPS = 250;
const CONIC_STEPS = 400;

const AXES: readonly Vector[] = [
  [1n, 0n, 0n],
  [0n, 1n, 0n],
  [0n, 0n, 1n],
];
const ZERO: Vector = [0n, 0n, 0n];

/** For each axis, the coefficients of P and V, and the right side. */
type Equations = (axis: Vector) => [ofP: Vector, ofV: Vector, value: bigint];

function solve(lattice: Lattice | undefined, equations: Equations): Lattice | undefined {
  const rows = AXES.map((axis) => equations(axis).flat());
  return lattice && integerSolutions(rows, lattice);
}

/** The one throw that meets every hailstone. */
export function searchThrows(hail: Hail, work: Work): Body {
  const search = new ThrowSearch(hail, work);
  search.run();
  if (search.isSeveral()) throw new NoAnswer('several', 'more than one throw meets every hailstone');
  if (search.found.size === 0) throw new NoAnswer('none', 'no throw in whole numbers meets every hailstone');
  const [rock] = search.found.values();
  return rock;
}

class ThrowSearch {
  /** By their six numbers, as one throw may be come upon twice. */
  readonly found = new Map<string, Body>();
  private isEndless = false;
  private readonly first: Body;

  constructor(
    private readonly hail: Hail,
    private readonly work: Work,
  ) {
    this.first = bodyOf(hail[0]);
  }

  isSeveral(): boolean {
    return this.isEndless || this.found.size > 1;
  }

  run(): void {
    let lattice: Lattice | undefined;
    const distinct: Body[] = [{ position: ZERO, velocity: ZERO }];
    for (const stone of this.stones()) {
      lattice = integerSolutions(hitEquations(stone), lattice);
      if (!lattice?.basis.length) break;
      if (distinct.length < 3 && !distinct.some((other) => isSame(other, stone))) distinct.push(stone);
    }
    if (!lattice) return;
    if (lattice.basis.length <= 1) this.searchLine(lattice);
    else if (distinct.length < 3) this.isEndless = true;
    else {
      const pair = [...pairs(distinct)].find(([one, other]) => !areSkew(one, other));
      if (pair) this.searchPair(lattice, pair[0], pair[1]);
      else this.searchConic(conicOf(lattice, distinct[1], distinct[2]));
    }
  }

  private *stones(): Generator<Body> {
    for (const stone of this.hail) {
      this.work.spend(ALGEBRA_STEPS);
      yield seenFrom(this.first, bodyOf(stone));
    }
  }

  /** For two hailstones that collide or fly side by side. */
  private searchPair(lattice: Lattice, stone: Body, other: Body): void {
    const { position: p, velocity: v } = stone;
    const { position: gap, velocity: drift } = seenFrom(stone, other);
    const joining = isZero(gap) ? drift : gap;
    const startingOnLine = solve(lattice, (axis) => [
      cross(joining, axis),
      ZERO,
      dot(cross(p, joining), axis),
    ]);
    const branches = [
      solve(startingOnLine, (axis) => [ZERO, cross(joining, axis), dot(cross(v, joining), axis)]),
    ];
    const [top, bottom] = [-dot(gap, drift), dot(drift, drift)];
    if (bottom > 0n && top >= 0n) {
      const collision = moved(scaled(p, bottom), v, top);
      branches.push(
        solve(lattice, (axis) => [scaled(axis, bottom), scaled(axis, top), dot(collision, axis)]),
      );
    }
    for (const branch of branches) {
      if (branch && branch.basis.length > 1) this.isEndless = true;
      else if (branch) this.searchLine(branch);
    }
  }

  /** For the throws origin + k · step, or for the origin alone. */
  private searchLine({ origin, basis }: Lattice): void {
    if (basis.length === 0) return this.consider(origin);
    const [step] = basis;
    const [a, b, c] = [moment(step, step), mixedMoment(origin, step), moment(origin, origin)];
    const axis = [0, 1, 2].find((at) => !isZero([a[at], b[at], c[at]]));
    if (axis !== undefined)
      return roots(a[axis], b[axis], c[axis]).forEach((k) => this.consider(moved(origin, step, k)));

    // Whether a hailstone is hit can change only where a coordinate of its gap or of its closing speed passes
    // zero. Two throws on each side of every such place are enough to tell none from one from several.
    for (const { position, velocity } of this.stones()) {
      const places = [...position, ...velocity].flatMap((value, at) =>
        step[at] === 0n ? [] : [(value - origin[at]) / step[at]],
      );
      for (const place of new Set(places)) {
        for (let k = place - 2n; k <= place + 2n && !this.isSeveral(); k++)
          this.consider(moved(origin, step, k));
      }
      if (this.isSeveral()) return;
    }
  }

  /** Takes the plane of throws one line at a time, outwards. */
  private searchConic({ origin, across, along, range, isOneEnough, pointsAt }: Conic): void {
    for (let offset = 0n; !this.isSeveral(); offset = offset > 0n ? -offset : 1n - offset) {
      if (range && offset > range.radius) return;
      this.work.spend(CONIC_STEPS);
      const s = (range?.centre ?? 0n) + offset;
      for (const k of pointsAt(s)) {
        if (isOneEnough) this.isEndless = true;
        else this.consider(moved(moved(origin, across, s), along, k));
      }
    }
  }

  private consider(relative: Vector): void {
    const rock = rockOf(relative, this.first);
    const missed = firstMissed(rock, this.hail);
    this.work.spend(ALGEBRA_STEPS + HIT_STEPS * (missed < 0 ? this.hail.length : missed));
    if (missed < 0) this.found.set(relative.join(), rock);
  }
}

function isSame(a: Body, b: Body): boolean {
  const { position, velocity } = seenFrom(a, b);
  return isZero(position) && isZero(velocity);
}

/** Whether two hailstones never collide, even in the past, and differ in velocity. */
function areSkew(a: Body, b: Body): boolean {
  const { position, velocity } = seenFrom(a, b);
  return !isZero(cross(position, velocity));
}
