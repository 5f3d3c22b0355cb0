/**
 * Part 2 where one conjunction, the hub, feeds `rx` from branches that share only the broadcaster.
 *
 * Each branch runs alone until its state repeats. Its pulses keep their order in the whole circuit, and those of
 * different branches are ordered by wave and then by the broadcaster's wire that they stem from. So the moments
 * at which a branch holds all its inputs of the hub high can be laid over those of the others.
 */
import {
  crt,
  floodFill,
  intersect,
  isNoAnswer,
  minOf,
  NoAnswer,
  range,
  type Congruence,
  type Range,
} from '@aoc/core';
import type { Circuit, Module } from '../circuit';
import { Machine, type Allowance, type TracedPulse } from './machine';
import { findInputs } from './wiring';

/** This bounds the memory for moments and openings. Past it, the whole circuit is simulated instead. */
const MOST_KEPT = 2 ** 18;
const COMBINING_STEPS = 200;

/** From one moment of a press up to another. A moment is wave · roots + root; 0 is before the press. */
type Span = Range;
const AFTER_PRESS = Number.MAX_SAFE_INTEGER;

interface Branch {
  /** The broadcaster's wires into it, by their place among its outputs. */
  readonly roots: number[];
  /** How many wires lead from it to the hub. */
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
export function forecastRx(circuit: Circuit, work: Allowance): Forecast | undefined {
  const hub = findHub(circuit);
  const branches = hub ? findBranches(circuit, hub) : [];
  try {
    return hub && branches.length > 1 ? combine(circuit, hub, branches, work) : undefined;
  } catch (error) {
    // A branch may fail to settle only after `rx` has had its pulse, so the simulation must decide.
    if (isNoAnswer(error)) return undefined;
    throw error;
  }
}

/** The only module that sends to `rx`, if it is a conjunction at which the branches end. */
function findHub({ modules, broadcaster, rx }: Circuit): Module | undefined {
  const [hub, ...others] = modules.filter(({ outputs }) => rx && outputs.includes(rx));
  const isEnd = hub?.kind === 'conjunction' && hub.outputs.every(({ kind }) => kind === 'sink');
  const sharesOnlyPresses = broadcaster.inputCount === 0 && !broadcaster.outputs.includes(hub);
  return others.length === 0 && isEnd && sharesOnlyPresses ? hub : undefined;
}

/** What stays connected without the broadcaster, the hub and the sinks. */
function findBranches(circuit: Circuit, hub: Module): Branch[] {
  const { broadcaster } = circuit;
  const inputs = findInputs(circuit);
  const isInner = (module: Module): boolean =>
    module !== broadcaster && module !== hub && module.kind !== 'sink';
  const wiredTo = (module: Module): Module[] =>
    isInner(module) ? [...inputs[module.id], ...module.outputs].filter(isInner) : [];
  const branches = new Map<Module, Branch>();
  function branchOf(module: Module): Branch {
    const known = branches.get(module);
    if (known) return known;
    const branch = { roots: [], feeds: 0 };
    for (const member of floodFill(module, wiredTo, { key: ({ id }) => id })) branches.set(member, branch);
    return branch;
  }
  broadcaster.outputs.forEach((module, root) => branchOf(module).roots.push(root));
  for (const module of inputs[hub.id]) branchOf(module).feeds++;
  return [...new Set(branches.values())];
}

function combine(circuit: Circuit, hub: Module, branches: Branch[], work: Allowance): Forecast {
  const cycles: Cycle[] = [];
  let leadIn = 0;
  let common: Opening[] = [
    { presses: { remainder: 0n, modulus: 1n }, spans: [range(0, AFTER_PRESS)], pulses: [] },
  ];
  for (const branch of branches) {
    const cycle = runBranch(circuit, hub, branch, work);
    leadIn = Math.max(leadIn, cycle.leadIn);
    if (branch.feeds === 0) continue;
    cycles.push(cycle);
    if (common.length * cycle.openings.length > MOST_KEPT) throw tooMuchToKeep();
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
function overlap(a: Opening, b: Opening, work: Allowance): Opening[] {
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
function runBranch(circuit: Circuit, hub: Module, branch: Branch, work: Allowance): Cycle {
  const { broadcaster } = circuit;
  const firstWave = branch.roots.map((root): TracedPulse => ({
    from: { ...broadcaster, outputs: [broadcaster.outputs[root]] },
    isHigh: false,
    root,
  }));
  let spans: Span[] = [];
  let pulses: number[] = [];
  let highSince: number | undefined;
  let kept = 0;
  const machine: Machine = new Machine(circuit, work, ({ root }, to, wave) => {
    if (to !== hub) return;
    const moment = wave * broadcaster.outputs.length + root;
    if (moment >= AFTER_PRESS || kept > MOST_KEPT) throw tooMuchToKeep();
    if (machine.states[hub.id].highInputs === branch.feeds) {
      pulses.push(moment);
      highSince ??= moment;
      kept++;
    } else if (highSince !== undefined) {
      spans.push(range(highSince, moment));
      highSince = undefined;
    }
  });
  const found: { press: number; spans: Span[]; pulses: number[] }[] = [];
  do {
    machine.press(firstWave);
    if (highSince !== undefined) {
      spans.push(range(highSince, AFTER_PRESS));
      highSince = 0;
    }
    if (spans.length === 0) continue;
    found.push({ press: machine.presses, spans, pulses });
    [spans, pulses] = [[], []];
    if (++kept > MOST_KEPT) throw tooMuchToKeep();
  } while (!machine.isAtMark());
  const leadIn = machine.mark.presses;
  const period = BigInt(machine.presses - leadIn);
  const openings = found
    .filter(({ press }) => press > leadIn)
    .map(({ press, ...moments }) => ({
      presses: { remainder: BigInt(press) % period, modulus: period },
      ...moments,
    }));
  return { roots: branch.roots, leadIn, period, openings };
}

const tooMuchToKeep = (): NoAnswer => new NoAnswer('limit', 'the branches are high too often');
