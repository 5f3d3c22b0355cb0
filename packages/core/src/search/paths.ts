import { IntList } from '../collections/int-list';
import type { KeyOption } from '../keys/content';
import { ABSENT } from '../keys/key-table';
import { Numbering } from '../keys/numbering';
import type { Exact } from '../math/exact';
import { showValue } from '../show-value';
import { Arrivals, NOWHERE } from './arrivals';
import type { Frontier } from './frontier';

export interface SearchOptions<State> extends KeyOption<State> {
  /** More states to start from. */
  readonly alsoFrom?: Iterable<State>;
}

/** A state, or a test that tells one. */
type Goal<State> = State | ((state: State) => boolean);

/** Calls `move` with each state that follows this one, and with what that move costs. */
type Expand<State> = (state: State, move: (next: State, cost: number) => void) => void;

export function checkedState<State>(state: State): State {
  if (state === undefined) throw new TypeError('a state of the search is undefined');
  return state;
}

/** The cheapest paths from a start. It searches only as far as it is asked, so the states may be endless. */
export class Paths<State> implements Iterable<[state: State, cost: number]> {
  readonly #states: Numbering<State>;
  /** Per state, the least cost found so far. */
  readonly #costs: number[] = [];
  readonly #arrivals = new Arrivals();
  /** The states whose least cost is certain, in rising order of it. */
  readonly #settled = new IntList();
  readonly #frontier: Frontier;
  readonly #expand: Expand<State>;
  /** The state whose moves are being made, and its cost. */
  #from = NOWHERE;
  #costSoFar = 0;

  constructor(start: State, expand: Expand<State>, frontier: Frontier, options: SearchOptions<State>) {
    this.#states = new Numbering(options);
    this.#frontier = frontier;
    this.#expand = expand;
    for (const state of [start, ...(options.alsoFrom ?? [])]) this.#move(state, 0);
  }

  /** The least cost to a goal; Infinity if there is no path. */
  costTo(goal: Goal<State>): number {
    const id = this.#reach(goal);
    return id === ABSENT ? Infinity : this.#costs[id];
  }

  /** The states of a cheapest path, from the start to the goal; undefined if there is none. */
  pathTo(goal: Goal<State>): State[] | undefined {
    const id = this.#reach(goal);
    return id === ABSENT ? undefined : this.#arrivals.firstPathTo(id).map((one) => this.#states.list(one));
  }

  /** Every state that lies on some cheapest path to a goal, each once, the cheapest first. */
  statesOnBestPaths(goal: Goal<State>): State[] {
    const onPaths = this.#arrivals.leadingTo(this.#cheapestGoals(goal));
    return [...this.#settled].filter((id) => onPaths.has(id)).map((id) => this.#states.list(id));
  }

  /** How many different lists of states are a cheapest path to a goal. */
  countBestPaths(goal: Goal<State>): Exact {
    return this.#arrivals.countPathsTo(this.#cheapestGoals(goal));
  }

  /** Every state that can be reached, with its cost, the cheapest first. */
  *[Symbol.iterator](): Generator<[state: State, cost: number], void> {
    for (let index = 0; index < this.#settled.length || this.#settleNext(); index++) {
      const id = this.#settled.get(index);
      yield [this.#states.list(id), this.#costs[id]];
    }
  }

  #reach(goal: Goal<State>): number {
    if (typeof goal === 'function') {
      for (let index = 0; index < this.#settled.length || this.#settleNext(); index++)
        if (this.#isGoal(goal, this.#settled.get(index))) return this.#settled.get(index);
      return ABSENT;
    }
    // Until the search has ended, the goal gets an id in advance, so that it need be compared only once.
    const id = this.#frontier.size > 0 ? this.#idOf(goal) : this.#states.find(goal);
    if (id === ABSENT) return ABSENT;
    while (this.#frontier.lowestPriority < this.#costs[id]) this.#settleNext();
    return this.#costs[id] === Infinity ? ABSENT : id;
  }

  /** All the goals that tie for the least cost. Every move that costs no more than that has then been made. */
  #cheapestGoals(goal: Goal<State>): number[] {
    const first = this.#reach(goal);
    if (first === ABSENT) return [];
    const least = this.#costs[first];
    while (this.#frontier.lowestPriority <= least) this.#settleNext();
    if (typeof goal !== 'function') return [first];
    return [...this.#settled].filter((id) => this.#costs[id] === least && this.#isGoal(goal, id));
  }

  #isGoal(test: Goal<State>, id: number): boolean {
    return (test as (state: State) => boolean)(this.#states.at(id));
  }

  #settleNext(): boolean {
    while (this.#frontier.size > 0) {
      const cost = this.#frontier.lowestPriority;
      const id = this.#frontier.pop();
      if (cost > this.#costs[id]) continue; // a cheaper way to it was found while it waited
      this.#settled.push(id);
      this.#from = id;
      this.#costSoFar = cost;
      this.#expand(this.#states.at(id), this.#move);
      return true;
    }
    return false;
  }

  readonly #move = (next: State, cost: number): void => {
    const total = typeof cost === 'number' && cost >= 0 ? this.#costSoFar + cost : NaN;
    if (!(total <= Number.MAX_SAFE_INTEGER)) {
      if (cost === Infinity) return;
      if (total > 0) throw new RangeError('a path costs 2^53 or more, where numbers are rounded');
      throw new RangeError(`a move must cost a number, 0 or more, not ${showValue(cost)}`);
    }
    const id = this.#idOf(next);
    if (total < this.#costs[id]) {
      this.#costs[id] = total;
      this.#states.replace(id, next);
      this.#arrivals.setOnly(id, this.#from);
      this.#frontier.push(id, total);
    } else if (total === this.#costs[id]) this.#arrivals.add(id, this.#from);
  };

  #idOf(state: State): number {
    const id = this.#states.add(checkedState(state));
    if (id === this.#costs.length) {
      this.#costs.push(Infinity);
      this.#arrivals.addState();
    }
    return id;
  }
}
