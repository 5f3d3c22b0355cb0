import { IntList } from '../collections/int-list';
import { add, type Exact } from '../math/exact';

/** Where a start is reached from. */
export const NOWHERE = -1;
const NONE = -1;

/** For each state of a search, by its id: the states from which it is reached at its least cost. */
export class Arrivals {
  private readonly first = new IntList();
  /** The others are a linked list. Per state, the offset in `ties` of its latest. */
  private readonly latestTie = new IntList();
  /** Two per tie: where it came from, and the offset of the tie before it. */
  private readonly ties = new IntList();

  addState(): void {
    this.first.push(NOWHERE);
    this.latestTie.push(NONE);
  }

  setOnly(state: number, from: number): void {
    this.first.set(state, from);
    this.latestTie.set(state, NONE);
  }

  add(state: number, from: number): void {
    const latest = this.latestTie.get(state);
    // Two moves between the same two states make one path.
    if (from === (latest === NONE ? this.first.get(state) : this.ties.get(latest))) return;
    this.latestTie.set(state, this.ties.length);
    this.ties.push(from);
    this.ties.push(latest);
  }

  firstPathTo(goal: number): number[] {
    const path: number[] = [];
    for (let state = goal; state !== NOWHERE; state = this.first.get(state)) path.push(state);
    return path.reverse();
  }

  /** The goals, and all the states on a way to one. */
  leadingTo(goals: readonly number[]): Set<number> {
    const found = new Set(goals);
    for (const state of found) for (const from of this.sourcesOf(state)) found.add(from);
    return found;
  }

  /** Passes counts back from the goals. A state is passed on once all the states that it leads to have been. */
  countPathsTo(goals: readonly number[]): Exact {
    const waitsFor = new Map<number, number>();
    for (const state of this.leadingTo(goals))
      for (const from of this.sourcesOf(state)) waitsFor.set(from, (waitsFor.get(from) ?? 0) + 1);
    const counts = new Map<number, Exact>(goals.map((goal) => [goal, 1]));
    const ready = goals.filter((goal) => !waitsFor.has(goal));
    for (const state of ready) {
      for (const from of this.sourcesOf(state)) {
        counts.set(from, add(counts.get(from) ?? 0, counts.get(state) ?? 0));
        const left = (waitsFor.get(from) ?? 0) - 1;
        if (left > 0) waitsFor.set(from, left);
        else if (waitsFor.delete(from)) ready.push(from);
      }
    }
    if (waitsFor.size > 0)
      throw new RangeError('the best paths are endless: some moves that cost 0 form a loop');
    return counts.get(NOWHERE) ?? 0;
  }

  private sourcesOf(state: number): number[] {
    if (state === NOWHERE) return [];
    const sources = [this.first.get(state)];
    for (let tie = this.latestTie.get(state); tie !== NONE; tie = this.ties.get(tie + 1))
      sources.push(this.ties.get(tie));
    return sources;
  }
}
