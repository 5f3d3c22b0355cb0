/** Searches over any kind of state. States are compared by content, so points and records serve as they are. */
import { keyOf } from '../collections/value-map';
import { PriorityQueue } from './priority-queue';

export interface SearchOptions<State> {
  /** More states to start from. */
  readonly alsoFrom?: Iterable<State>;
  /** What makes two states the same, if not all of their content. A number is also much faster. */
  key?(state: State): unknown;
}

/** A state, or a test that tells one. */
type Goal<State> = State | ((state: State) => boolean);

interface Visit<State> {
  readonly state: State;
  readonly cost: number;
  readonly from?: Visit<State>;
}

/** The cheapest ways from a start. It searches only as far as it is asked, so the states may be endless. */
export class Paths<State> implements Iterable<[state: State, cost: number]> {
  /** By key, the cheapest visit found so far. */
  private readonly best = new Map<unknown, Visit<State>>();
  private readonly waiting = new PriorityQueue<[key: unknown, visit: Visit<State>]>();
  /** The visits known to be cheapest, in rising order of cost. */
  private readonly settled: Visit<State>[] = [];
  private readonly keyOf: (state: State) => unknown;

  constructor(
    start: State,
    private readonly moves: (state: State) => Iterable<readonly [State, number]>,
    { alsoFrom = [], key }: SearchOptions<State>,
  ) {
    this.keyOf = key ? (state) => keyOf(key(state)) : keyOf;
    for (const state of [start, ...alsoFrom]) this.offer({ state, cost: 0 });
  }

  /** The least cost to a goal; Infinity if there is no way. */
  costTo(goal: Goal<State>): number {
    return this.reach(goal)?.cost ?? Infinity;
  }

  /** The states of a cheapest way, from the start to the goal; undefined if there is none. */
  pathTo(goal: Goal<State>): State[] | undefined {
    const path: State[] = [];
    for (let visit = this.reach(goal); visit; visit = visit.from) path.push(visit.state);
    return path.length > 0 ? path.reverse() : undefined;
  }

  /** Every state that can be reached, with its cost, the cheapest first. */
  *[Symbol.iterator](): Iterator<[state: State, cost: number]> {
    for (let index = 0; index < this.settled.length || this.settleNext(); index++)
      yield [this.settled[index].state, this.settled[index].cost];
  }

  private reach(goal: Goal<State>): Visit<State> | undefined {
    if (typeof goal === 'function') {
      for (let index = 0; index < this.settled.length || this.settleNext(); index++)
        if ((goal as (state: State) => boolean)(this.settled[index].state)) return this.settled[index];
      return undefined;
    }
    const key = this.keyOf(goal);
    while (this.waiting.lowestPriority < (this.best.get(key)?.cost ?? Infinity)) this.settleNext();
    return this.best.get(key);
  }

  private settleNext(): boolean {
    while (this.waiting.size > 0) {
      const [key, visit] = this.waiting.pop();
      if (this.best.get(key) !== visit) continue;
      this.settled.push(visit);
      for (const [state, cost] of this.moves(visit.state)) {
        if (!(cost >= 0)) throw new RangeError(`a move must cost 0 or more, not ${cost}`);
        this.offer({ state, cost: visit.cost + cost, from: visit });
      }
      return true;
    }
    return false;
  }

  private offer(visit: Visit<State>): void {
    const key = this.keyOf(visit.state);
    if (visit.cost >= (this.best.get(key)?.cost ?? Infinity)) return;
    this.best.set(key, visit);
    this.waiting.push([key, visit], visit.cost);
  }
}

/**
 * The cheapest ways, where each move gives the next state and its cost.
 * @example dijkstra(cave.topLeft, (at) => cave.neighbours(at).map((next) => [next, risk(next)])).costTo(cave.bottomRight)
 */
export function dijkstra<State>(
  start: State,
  moves: (state: State) => Iterable<readonly [next: State, cost: number]>,
  options: SearchOptions<State> = {},
): Paths<State> {
  return new Paths(start, moves, options);
}

/**
 * The ways with the fewest steps.
 * @example breadthFirst(1, (n) => [n + 1, n * 2]).pathTo(6) // [1, 2, 3, 6]
 */
export function breadthFirst<State>(
  start: State,
  next: (state: State) => Iterable<State>,
  options: SearchOptions<State> = {},
): Paths<State> {
  return dijkstra(start, (state) => Array.from(next(state), (one) => [one, 1] as const), options);
}

/**
 * Every state that can be reached, the start included, nearest first.
 * @example floodFill(start, (at) => grid.neighbours(at).filter((next) => grid.get(next) !== '#')).length
 */
export function floodFill<State>(
  start: State,
  next: (state: State) => Iterable<State>,
  options: SearchOptions<State> = {},
): State[] {
  return Array.from(breadthFirst(start, next, options), ([state]) => state);
}
