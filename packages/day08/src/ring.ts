/**
 * The shortcut: a walk's stops without the walk. In a real input, the nodes that can be reached after
 * 1, 2, 3… steps, whatever the turns, are a ring of pairs, with a goal only in the last pair:
 *
 *              ┌───────────────────────────────┐
 *              ▼                               │
 *     start ─▶ a ─▶ c ─▶ e ─▶ g ─▶ i ─▶ k ─────┤
 *              b    d    f    h    j    goal ──┘
 *
 * So a stop can only come after whole rounds of the ring. And if both nodes of some pair have the same
 * left and the same right exit, the walk forgets there which of them it was on: only the few turns
 * from that pair to the end decide whether a round ends on the goal.
 */
import type { Work } from '@aoc/core';
import { stepCost, type Network } from './network';
import { shortened, type Schedule } from './schedule';

/** Rings are left to the general method, which watches its memory, if they could have more stops than this. */
const MOST_ROUNDS = 1 << 20;
/** A longer tail saves too little over a walk, which can end at its first stop. */
const LONGEST_TAIL = 64;

export interface Ring {
  readonly length: number;
  /** A node of the last pair that forgets. */
  readonly gate: number;
  /** The steps from that pair to the last. */
  readonly tail: number;
}

/** The ring that every walk from `start` must keep to, if there is one. */
export function findRing(network: Network, start: number, goals: Uint8Array, work: Work): Ring | undefined {
  const { exits, names } = network;
  let a = start;
  let b = start;
  let gate = start;
  let gateDepth = 0;
  let depth = 0;
  for (; (goals[a] | goals[b]) === 0; depth++) {
    if (exits[2 * a] === exits[2 * b] && exits[2 * a + 1] === exits[2 * b + 1]) {
      gate = a;
      gateDepth = depth;
    }
    // One node of a pair may have the same exit twice; the other then names the next pair.
    const wider = exits[2 * a] === exits[2 * a + 1] ? b : a;
    if (depth === names.size || !exitsAmong(exits, a, wider) || !exitsAmong(exits, b, wider)) break;
    a = exits[2 * wider];
    b = exits[2 * wider + 1];
  }
  work.spend(3 * depth * stepCost(network));
  const closes = (goals[a] | goals[b]) !== 0 && exitsAmong(exits, a, start) && exitsAmong(exits, b, start);
  return closes && gateDepth > 0 ? { length: depth, gate, tail: depth - gateDepth } : undefined;
}

/** Whether both exits of `node` are also exits of `other`. */
function exitsAmong(exits: Int32Array, node: number, other: number): boolean {
  const left = exits[2 * other];
  const right = exits[2 * other + 1];
  return (
    (exits[2 * node] === left || exits[2 * node] === right) &&
    (exits[2 * node + 1] === left || exits[2 * node + 1] === right)
  );
}

/** Tries the tail of each round, until a round ends together with the directions. */
export function ringSchedule(
  network: Network,
  ring: Ring,
  goals: Uint8Array,
  work: Work,
): Schedule | undefined {
  const { turns, exits } = network;
  if (turns.length > MOST_ROUNDS || ring.tail > LONGEST_TAIL) return undefined;
  const { length, gate, tail } = ring;
  const firstTurn = (length - tail) % turns.length;
  const advance = length % turns.length;
  const stops: number[] = [];
  let step = 0;
  let turn = firstTurn;
  do {
    work.spend(tail + 1);
    step += length;
    if (goals[follow(exits, turns, gate, turn, tail)] !== 0) stops.push(step);
    turn += advance;
    if (turn >= turns.length) turn -= turns.length;
  } while (turn !== firstTurn);
  return shortened({ leadIn: [], cycleStart: 1, period: step, stops });
}

function follow(
  exits: Int32Array,
  turns: Uint8Array,
  from: number,
  firstTurn: number,
  steps: number,
): number {
  let node = from;
  for (let left = steps, turn = firstTurn; left > 0; left--) {
    node = exits[2 * node + turns[turn]];
    if (++turn === turns.length) turn = 0;
  }
  return node;
}
