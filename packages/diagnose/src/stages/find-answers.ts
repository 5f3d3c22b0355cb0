/**
 * Stage 2: works out where a program prints each part's answer, from its output on inputs whose answers we know.
 * A place counts if a label or the right answers show it, if it is one of a pair, or if the user names its part.
 * Anything else is a guess, and nothing is judged by it.
 */
import { maxOf, sortedBy, type Part } from '@aoc/core';
import { hasValues, isLabelInWords, mapLists, withoutValues, type Found, type Output } from '../output';
import { isWhole, type Settings, type Trial } from '../subject';
import {
  areSame,
  find,
  fitOf,
  fitsIn,
  isNear,
  UNLABELLED,
  type Fit,
  type Place,
  type Sample,
} from './places';

type Layout = Partial<Record<Part, Place>>;

export interface Reading {
  /** The parts to judge. */
  readonly parts: readonly Part[];
  readonly layout: Layout;
  /** What the program prints whatever its input, such as the example's answer. None of it is an answer. */
  readonly constants: Output;
  /** The parts asked for whose answers were not found. */
  readonly missing: readonly Part[];
  /** A value that may be the answer to a missing part. */
  readonly guess?: Found;
  /** Every whole run prints the two answers and no other value. */
  readonly printsTwoValues: boolean;
}

/** It takes this many inputs to show that a value does not depend on them. A program that hangs gets no more. */
const RUNS_TO_SHOW_CONSTANCY = 2;
/** A lone value that is one part's answer less often than this may as well be a faulty answer to the other. */
const LEAST_SHARE_IF_ALONE = 1 / 3;
/** A place that both parts claim goes to the one that is right there this many times as often. */
const CLEAR_LEAD = 2;

const otherPart = (part: Part): Part => (part === 1 ? 2 : 1);

export const isUnread = ({ layout }: Reading): boolean => !layout[1] && !layout[2];

export function findAnswers(
  trials: readonly Trial[],
  dayParts: readonly Part[],
  settings: Settings,
): Reading {
  // A day of the workspace hands over its answers, so there is nothing to work out.
  const isHandedOver = trials.some(({ run }) => run.answers);
  const constants = constantsOf(isHandedOver ? [] : trials);
  const hasWholeRun = trials.some(isWhole);
  const samples = (hasWholeRun ? trials.filter(isWhole) : trials)
    .map(({ output, expected }) => ({ output: withoutValues(output, constants), expected }))
    .filter(({ output }) => hasValues(output));
  const layout =
    isHandedOver || !hasWholeRun ? byLabelsAlone(samples, dayParts) : layoutOf(samples, dayParts, settings);

  const asked = dayParts.filter((part) => part === (settings.part ?? part));
  // With no whole run, a part that never comes is where the program crashes or hangs.
  const parts = hasWholeRun ? asked.filter((part) => layout[part]) : asked;
  const missing = asked.filter((part) => !parts.includes(part));
  const nearest = nearestUnclaimed(samples, missing, layout);
  const isWorthAsking = nearest !== undefined && (parts.length === 0 || isNear(nearest));
  return {
    parts,
    layout,
    constants,
    missing,
    guess: isWorthAsking ? samples.map(({ output }) => find(output, nearest.place)).find(Boolean) : undefined,
    printsTwoValues: layout[1]?.fromEnd === 2 && samples.every(({ output }) => output.plain.length === 2),
  };
}

function constantsOf(trials: readonly Trial[]): Output {
  const talking = trials.filter(({ output }) => hasValues(output));
  const differentAnswers = new Set(talking.map(({ expected }) => JSON.stringify(expected)));
  if (differentAnswers.size < RUNS_TO_SHOW_CONSTANCY) return mapLists(() => []);
  const inBoth = (a: Output, b: Output): Output => withoutValues(a, withoutValues(a, b));
  const common = talking.map(({ output }) => output).reduce(inBoth);
  const isAlwaysRight = (value: string): boolean =>
    talking.every(({ expected }) => Object.values(expected).includes(value));
  return mapLists((list) => common[list].filter(({ value }) => !isAlwaysRight(value)));
}

function byLabelsAlone(samples: readonly Sample[], parts: readonly Part[]): Layout {
  const labelled = parts.filter((part) => samples.some(({ output }) => output[part].length > 0));
  return Object.fromEntries(labelled.map((part) => [part, { list: part, fromEnd: 1 }]));
}

function layoutOf(samples: readonly Sample[], parts: readonly Part[], settings: Settings): Layout {
  if (samples.length === 0) return {};
  const layout: Layout = Object.fromEntries(parts.map((part) => [part, shownPlace(samples, part, parts)]));
  // A part that is never right has no place to show for it. Something else must leave only one reading.
  for (const part of parts) {
    const isNamed = part === settings.part || parts.length === 1;
    if (parts.length === 2) layout[part] ??= placeInPair(samples, part, layout, settings);
    if (isNamed) layout[part] ??= placeOfNamedPart(samples, part, layout);
  }
  return layout;
}

function mostValues(samples: readonly Sample[]): number {
  return maxOf(samples, ({ output }) => output.grouped.length + output[1].length + output[2].length);
}

/** The best fit, unless it may as well be the other part's. */
function shownPlace(samples: readonly Sample[], part: Part, parts: readonly Part[]): Place | undefined {
  const fit = bestFit(samples, part);
  if (!fit || parts.length === 1) return fit?.place;
  const rival = bestFit(samples, otherPart(part));
  const isContested =
    rival !== undefined && areSame(samples, fit.place, rival.place) && fit.share <= CLEAR_LEAD * rival.share;
  const isAlone = fit.place.list !== part && mostValues(samples) === 1;
  return isContested || (isAlone && fit.share < LEAST_SHARE_IF_ALONE) ? undefined : fit.place;
}

/** A place that the right answers themselves show, or a label. */
function bestFit(samples: readonly Sample[], part: Part): Fit | undefined {
  const labelled = fitsIn(samples, part, [part]).at(0);
  if (labelled?.isProven) return labelled;
  const believed = isVariable(samples, part) ? undefined : labelled;
  if (believed && isNear(believed)) return believed;
  return fitsIn(samples, part, UNLABELLED).find(({ isProven }) => isProven) ?? believed;
}

/** A `p1` or `p2` that comes again and again is a point being debugged, and no label. */
function isVariable(samples: readonly Sample[], part: Part): boolean {
  const lists = samples.map(({ output }) => output[part]);
  const isRepeated = lists.some((list) => list.length > 2);
  return isRepeated && !lists.flat().some(({ line }) => isLabelInWords(line));
}

/** Two values are the two answers in order, if they are about the right size or the user's pattern picked them. */
function placeInPair(
  samples: readonly Sample[],
  part: Part,
  layout: Layout,
  { pattern }: Settings,
): Place | undefined {
  const other = layout[otherPart(part)];
  const last: Place = { list: 'grouped', fromEnd: 1 };
  const isOtherLabelled = other?.list === otherPart(part);
  const place = part === 2 || isOtherLabelled ? last : { ...last, fromEnd: 2 };
  if (mostValues(samples) !== 2 || areSame(samples, place, other)) return undefined;
  if (pattern) return place;
  const hasPartner = other !== undefined || isNear(fitOf(samples, 2, last));
  return hasPartner && isNear(fitOf(samples, part, place)) ? place : undefined;
}

/** The user says that this part is answered. If by nothing else, then by what looked like the other's answer. */
function placeOfNamedPart(samples: readonly Sample[], part: Part, layout: Layout): Place | undefined {
  const other = layout[otherPart(part)];
  const isOtherLabelled = other?.list === otherPart(part);
  return nearestUnclaimed(samples, [part], layout)?.place ?? (isOtherLabelled ? undefined : other);
}

function nearestUnclaimed(
  samples: readonly Sample[],
  parts: readonly Part[],
  layout: Layout,
): Fit | undefined {
  const unclaimed = parts
    .flatMap((part) => fitsIn(samples, part, UNLABELLED))
    .filter(({ place }) => !areSame(samples, place, layout[1]) && !areSame(samples, place, layout[2]));
  return sortedBy(unclaimed, ({ distance }) => distance).at(0);
}
