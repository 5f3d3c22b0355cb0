/**
 * The order in which a sweep takes the junctions. Any order from start to goal gives the same answer, but
 * the cost is exponential in the width of the frontier: the corridors between swept and unswept junctions.
 */
import { PriorityQueue } from '@aoc/core';
import { GOAL, otherEnd, START, type Corridor, type Network } from './network';

/** A corridor that joins the frontier, where it keeps one slot until its other end is swept. */
export interface Slotted {
  readonly slot: number;
  readonly corridor: Corridor;
}

/** What sweeping one junction does to the frontier. A slot that it closes may open again at once. */
export interface Stop {
  readonly junction: number;
  readonly closing: readonly number[];
  readonly opening: readonly Slotted[];
}

export interface Plan {
  readonly stops: readonly Stop[];
  /** The most slots in use at once. */
  readonly width: number;
}

/** Always takes, of the junctions on the frontier, one that widens it least. */
export function greedyOrder({ around, corridors }: Network, ties: 'newest' | 'oldest'): number[] {
  const widening = around.map(({ length }) => length);
  const order = new Set<number>();
  // A junction waits anew each time that its widening falls. Its turn adds a fraction, which only breaks ties.
  const waiting = new PriorityQueue<number>();
  const tick = (ties === 'newest' ? -1 : 1) / (2 * corridors.length);
  let turn = 0;
  for (waiting.push(START, 0); waiting.size > 0;) {
    const junction = waiting.pop();
    if (junction === GOAL || order.has(junction)) continue;
    order.add(junction);
    for (const corridor of around[junction]) {
      const next = otherEnd(corridor, junction);
      widening[next] -= 2;
      if (!order.has(next)) waiting.push(next, widening[next] + tick * turn++);
    }
  }
  return [...order, GOAL];
}

export function planSweep({ around }: Network, order: readonly number[]): Plan {
  const slotOf = new Map<Corridor, number>();
  const freeSlots: number[] = [];
  let width = 0;
  const stops = order.map((junction): Stop => {
    const closing = around[junction].map((one) => slotOf.get(one)).filter((slot) => slot !== undefined);
    freeSlots.push(...closing);
    const opening = around[junction]
      .filter((corridor) => !slotOf.has(corridor))
      .map((corridor) => ({ slot: freeSlots.pop() ?? width++, corridor }));
    for (const { slot, corridor } of opening) slotOf.set(corridor, slot);
    return { junction, closing, opening };
  });
  return { stops, width };
}
