/**
 * Part 2 where one conjunction, the hub, feeds `rx` from branches that share only the broadcaster.
 *
 * Each branch runs alone until its state repeats. Its pulses keep their order in the whole circuit, and those of
 * different branches are ordered by wave and then by the broadcaster's wire that they stem from. So the moments
 * at which a branch holds all its inputs of the hub high can be laid over those of the others.
 */
import { crt, intersect, isNoAnswer, minOf, range } from '@aoc/core';
import type { Congruence, Range, Work } from '@aoc/core';
import { Kind, outputsOf, type Circuit } from '../circuit';
import { Machine } from './machine';
import { broadcasterWires } from './simulate';

/** Past these, the whole circuit is simulated instead. */
const LONGEST_PERIOD = 2 ** 22;
const MOST_KEPT = 2 ** 18;
const COMBINING_STEPS = 200;

/** From one moment of a press up to another. A moment is wave · wires + root; 0 is before the press. */
type Span = Range;
const AFTER_PRESS = Number.MAX_SAFE_INTEGER;

interface Branch {
  /** The broadcaster's wires into it. */
  readonly roots: number[];
  /** How many of its modules feed the hub. */
  feeds: number;
}

/** A class of presses, and when in each of them the hub's inputs are high. */
interface Opening {
  readonly presses: Congruence;
  readonly spans: readonly Span[];
  /** The hub sends only when it hears a pulse: whether it hears one that leaves a branch all high, and when. */
  readonly pulses: readonly number[];
}

/** How a branch repeats: from `leadIn` presses on at the latest, with these openings in each period. */
export interface Cycle {
  readonly roots: readonly number[];
  readonly leadIn: number;
  readonly period: bigint;
  readonly openings: Opening[];
}

export interface Forecast {
  /** Of the branches that feed the hub. */
  readonly cycles: readonly Cycle[];
  /** After this many presses every branch is in its cycle. The forecast says nothing about these. */
  readonly leadIn: number;
  /** The first later press that sends `rx` a low pulse, if any does. */
  readonly press: bigint | undefined;
}

/** Gives nothing if the circuit has no such branches, or they do not repeat within the work given. */
export function forecastRx(circuit: Circuit, work: Work): Forecast | undefined {
  try {
    work.spend(16 * circuit.names.size + circuit.targets.length);
    const hub = findHub(circuit);
    const branches = hub < 0 ? undefined : findBranches(circuit, hub);
    return branches && branches.length > 1 ? combine(circuit, hub, branches, work) : undefined;
  } catch (error) {
    // A branch may fail to settle only after `rx` has had its pulse, so the simulation must decide.
    if (isNoAnswer(error)) return undefined;
    throw error;
  }
}

function findHub(circuit: Circuit): number {
  const { names, kinds, firstWire, endWire, targets, rx } = circuit;
  let hub = -1;
  for (let module = 0; module < names.size; module++) {
    for (let wire = firstWire[module]; wire < endWire[module]; wire++) {
      if (targets[wire] !== rx) continue;
      if (hub >= 0 && hub !== module) return -1;
      hub = module;
    }
  }
  const isEnd =
    kinds[hub] === Kind.Conjunction && outputsOf(circuit, hub).every((target) => kinds[target] === Kind.Sink);
  return isEnd ? hub : -1;
}

/** What stays connected without the broadcaster, the hub and the sinks, by union-find. */
function findBranches(circuit: Circuit, hub: number): Branch[] | undefined {
  const { names, kinds, targets, broadcaster } = circuit;
  const roots = broadcasterWires(circuit);
  if (
    targets.includes(broadcaster) ||
    outputsOf(circuit, broadcaster).includes(hub) ||
    roots.length > MOST_KEPT
  )
    return undefined;
  const parents = new Int32Array(names.size).map((_, module) => module);
  const leader = (module: number): number => {
    while (parents[module] !== module) module = parents[module] = parents[parents[module]];
    return module;
  };
  const feeders: number[] = [];
  for (let module = 0; module < names.size; module++) {
    if (module === broadcaster || kinds[module] === Kind.Sink) continue;
    const outputs = outputsOf(circuit, module);
    if (outputs.includes(hub)) feeders.push(module);
    for (const target of outputs)
      if (target !== hub && kinds[target] !== Kind.Sink) parents[leader(target)] = leader(module);
  }
  if (feeders.length > MOST_KEPT) return undefined;
  const branches = new Map<number, Branch>();
  const branchOf = (module: number): Branch => {
    const branch = branches.get(leader(module)) ?? { roots: [], feeds: 0 };
    branches.set(leader(module), branch);
    return branch;
  };
  for (const wire of roots) branchOf(targets[wire]).roots.push(wire);
  for (const module of feeders) branchOf(module).feeds++;
  return [...branches.values()];
}

function combine(circuit: Circuit, hub: number, branches: Branch[], work: Work): Forecast | undefined {
  const cycles: Cycle[] = [];
  let leadIn = 0;
  let common: Opening[] = [
    { presses: { remainder: 0n, modulus: 1n }, spans: [range(0, AFTER_PRESS)], pulses: [] },
  ];
  for (const branch of branches) {
    const cycle = runBranch(circuit, hub, branch, work);
    if (!cycle) return undefined;
    leadIn = Math.max(leadIn, cycle.leadIn);
    if (branch.feeds === 0) continue;
    cycles.push(cycle);
    if (common.length * cycle.openings.length > MOST_KEPT) return undefined;
    common = common.flatMap((a) => cycle.openings.flatMap((b) => overlap(a, b, work)));
  }
  const firsts = common
    .filter(({ pulses }) => pulses.length > 0)
    .map(
      ({ presses: { remainder, modulus } }) =>
        remainder + modulus * ((BigInt(leadIn) - remainder + modulus) / modulus),
    );
  return { cycles, leadIn, press: firsts.length > 0 ? minOf(firsts, (press) => press) : undefined };
}

/** The presses in both classes, if there are any and the inputs of both are high together in them. */
function overlap(a: Opening, b: Opening, work: Work): Opening[] {
  work.spend(COMBINING_STEPS + 8 * (a.spans.length + a.pulses.length) * (b.spans.length + b.pulses.length));
  // A span may begin and end within one moment, so an overlap that looks empty still counts.
  const spans = a.spans.flatMap((span) =>
    b.spans
      .filter(({ start, end }) => span.start < end && start < span.end)
      .map((other) => intersect(span, other)),
  );
  const presses = spans.length > 0 ? crt(a.presses, b.presses) : undefined;
  const heard = (one: Opening, other: Opening): number[] =>
    one.pulses.filter((moment) => other.spans.some(({ start, end }) => start < moment && moment < end));
  return presses ? [{ presses, spans, pulses: [...heard(a, b), ...heard(b, a)] }] : [];
}

/** Presses with only this branch connected until its state repeats, and gives the openings of one period. */
function runBranch(circuit: Circuit, hub: number, branch: Branch, work: Work): Cycle | undefined {
  const machine = new Machine(circuit, work);
  const roots = Int32Array.from(branch.roots);
  let spans: Span[] = [];
  let pulses: number[] = [];
  let highSince = -1;
  let kept = 0;
  machine.watched = hub;
  machine.watcher = (wave, root, highs) => {
    const moment = wave * circuit.targets.length + root;
    if (moment >= AFTER_PRESS) kept = MOST_KEPT;
    if (highs === branch.feeds) {
      if (kept++ < MOST_KEPT) pulses.push(moment);
      if (highSince < 0) highSince = moment;
    } else if (highSince >= 0) {
      if (kept++ < MOST_KEPT) spans.push(range(highSince, moment));
      highSince = -1;
    }
  };
  let found: { press: number; spans: Span[]; pulses: number[] }[] = [];
  for (let leadIn = 0; leadIn <= LONGEST_PERIOD && kept < MOST_KEPT;) {
    machine.press(roots);
    if (highSince >= 0) {
      spans.push(range(highSince, AFTER_PRESS));
      highSince = 0;
    }
    if (spans.length > 0) {
      found.push({ press: machine.presses, spans, pulses });
      [spans, pulses] = [[], []];
      kept++;
    }
    if (machine.isAtMark() && kept < MOST_KEPT) {
      const modulus = BigInt(machine.presses - leadIn);
      const openings = found.map(({ press, ...moments }) => ({
        presses: { remainder: BigInt(press) % modulus, modulus },
        ...moments,
      }));
      return { roots: branch.roots, leadIn, period: modulus, openings };
    }
    if (machine.presses >= 2 * leadIn) {
      machine.mark();
      leadIn = machine.presses;
      found = [];
    }
  }
  return undefined;
}
