/** Settles the one place where a program prints each part's answer, from its output on inputs whose answers we know. */
import { maxBy, sum, type Part } from '@aoc/core';
import { isWhole, type Run } from '../program';
import { layoutOf, type Layout, type Wishes } from './layout';
import { readersFor, type Reader } from './output';
import { candidatesIn, type Candidate, type Sample } from './places';

export interface Reading {
  readonly read: Reader;
  readonly layout: Layout;
  /** The parts to judge, and those asked for whose answers were not found. */
  readonly parts: readonly Part[];
  readonly missing: readonly Part[];
  /** Nothing shows which part the program's one answer is for, so it is wrong only where it fits neither. */
  readonly isAssumed: boolean;
  /** The values that were not taken. */
  readonly others: readonly Candidate[];
}

/** The first sample should be the largest. `again` are two runs on one input. */
export function findAnswers(
  samples: Sample[],
  dayParts: readonly Part[],
  wishes: Wishes,
  again?: Run[],
): Reading {
  const answers = samples.flatMap(({ expected }) => Object.values(expected));
  const ways = readersFor(answers, wishes.pattern).map((read) => {
    const all = candidatesIn(samples, read, again);
    return { read, all, layout: layoutOf(all, dayParts, wishes) };
  });
  const scoreOf = (layout: Layout): number => sum(dayParts.map((part) => layout[part]?.fit[part].score ?? 0));
  const { read, all, layout } = maxBy(ways, (way) => scoreOf(way.layout));

  const asked = dayParts.filter((part) => part === (wishes.part ?? part));
  const whole = samples.filter(({ run }) => isWhole(run));
  // With no whole run, a part that never comes is where the program crashes or hangs.
  const isGiven = (part: Part): unknown => layout[part] ?? whole.some(({ run }) => run.answers?.[part]);
  const parts = whole.length === 0 ? asked : asked.filter(isGiven);
  const only = asked.length === 2 && parts.length === 1 ? layout[parts[0]] : undefined;
  return {
    read,
    layout,
    parts,
    missing: asked.filter((part) => !parts.includes(part)),
    isAssumed: only !== undefined && only.label !== parts[0] && !only.fit[parts[0]].isMostlyRight,
    others: all.filter((one) => !one.isAside && one !== layout[1] && one !== layout[2]),
  };
}
