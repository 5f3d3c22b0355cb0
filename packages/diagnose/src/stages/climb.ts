/** Runs the program on tiny inputs and then on larger ones, for as long as it stays quick. */
import { times } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import type { Lines } from '@aoc/core/shrink';
import { cutsOf } from '../moves';
import type { Puzzle } from '../puzzle';
import { hasEnded, type Subject, type Trial } from '../subject';

/** Inputs of one size. */
interface Rung {
  inputs(count: number, firstSeed: number): Iterable<Lines>;
  /** Completes "inputs with …", where their length does not tell how hard they are. */
  readonly description?: string;
}

export interface Step {
  readonly rung: Rung;
  readonly trial: Trial;
}

const SCALES = [0.001, 0.01, 0.05, 0.2];
/** The lowest rungs are cheap, and finding the answers takes several runs. */
const RUNGS_WITH_TWO_INPUTS = 3;
/** Not every generated input is typical. */
const SEEDS_PER_RUNG = 6;
/** A run that takes this much longer than the quickest shows that the program has become slow. */
export const SLOW_MS = 1000;
const CLIMB_MS = 5000;
/** Inputs are cheap to try if a run takes less than `quickMs` longer than the quickest. The seeds are clear of the climb's. */
const SMALL = { inputs: 60, firstSeed: 101, quickMs: 250 };

function scaledRungs(puzzle: Puzzle): Rung[] {
  return SCALES.map((scale) => ({ inputs: (count, seed) => puzzle.generated(scale, count, seed) }));
}

function rungsOf(puzzle: Puzzle, own: Lines | undefined): Rung[] {
  const graded = puzzle.generator?.graded;
  if (graded) {
    return times(graded.levels, (index) => ({
      inputs: (count, seed) => puzzle.graded(index + 1, count, seed),
      description: graded.describe(index + 1),
    }));
  }
  if (puzzle.generator || !own) return scaledRungs(puzzle);
  const cut = (index: number, seed: number): Lines[] =>
    cutsOf(own, seed)
      .reverse()
      .slice(index, index + 1);
  return times(cutsOf(own, 1).length, (index) => ({
    inputs: (count, seed) => times(count, (more) => cut(index, seed + more)).flat(),
  }));
}

export async function climb(subject: Subject, own: Lines | undefined): Promise<Step[]> {
  const steps: Step[] = [];
  const tried = new Set<string>();
  for (const [height, rung] of rungsOf(subject.puzzle, own).entries()) {
    const wanted = steps.length + (height < RUNGS_WITH_TWO_INPUTS ? 2 : 1);
    for (const lines of rung.inputs(SEEDS_PER_RUNG, 1 + height * SEEDS_PER_RUNG)) {
      const trial = tried.has(lines.join()) ? undefined : await subject.tryOn(lines);
      tried.add(lines.join());
      if (trial) steps.push({ rung, trial });
      if (trial && isTimeToStop(subject.trials)) return steps;
      if (steps.length === wanted) break;
    }
  }
  return steps;
}

function isTimeToStop(trials: readonly Trial[]): boolean {
  const [last] = trials.slice(-1);
  // The first run may have had to compile the program.
  const spentMs = trials.slice(1).reduce((total, { ms }) => total + ms, 0);
  return !hasEnded(last) || spentMs > CLIMB_MS || last.ms > Math.min(...trials.map(({ ms }) => ms)) + SLOW_MS;
}

/** The kinds of small input on which the program is quick. */
export function smallInputs(puzzle: Puzzle, steps: readonly Step[], fullSize?: Trial): Iterable<Lines>[] {
  const quickest = Math.min(...steps.map(({ trial }) => trial.ms));
  const quick = steps.filter(({ trial }) => hasEnded(trial) && trial.ms < quickest + SMALL.quickMs);
  const isGradedToo = puzzle.generator?.graded && fullSize && hasEnded(fullSize);
  const rungs = [...new Set(quick.map(({ rung }) => rung)), ...(isGradedToo ? scaledRungs(puzzle) : [])];
  return rungs.map((rung, at) =>
    rung.inputs(Math.ceil(SMALL.inputs / rungs.length), SMALL.firstSeed * (at + 1)),
  );
}

export function describeStep({ rung, trial: { lines } }: Step): string {
  const length = lines.length > 1 ? counted(lines.length, 'line') : counted(lines[0].length, 'character');
  return rung.description ?? length;
}
