/** The places in a program's output, and what the runs so far show of each. */
import { count, sortedBy, sum, times, type Part } from '@aoc/core';
import { isWhole, type Run } from '../program';
import type { Answers } from '../puzzle';
import { isNumber, type Found, type Reader } from './output';

/** What the program printed for an input whose answers we know. */
export interface Sample {
  readonly run: Run;
  readonly expected: Answers;
}

export interface Place {
  readonly context: string;
  /** Among the values of that context. A negative one counts from the end. */
  readonly index: number;
  /** How many of them a whole run prints. Without it that varies, as in a list of debug values. */
  readonly of?: number;
}

/** The values of one context, for each run that printed more than two of them. */
type Lists = ReadonlyMap<Run, ReadonlySet<string>>;

interface Fit {
  /** How far the right answers that stood there are from chance. */
  readonly score: number;
  /** The runs in which it was right. */
  readonly matches: number;
  readonly isSettled: boolean;
  readonly isMostlyRight: boolean;
  /** How far the values there are from the right answers, as the logarithm of their ratio. */
  readonly distance: number;
}

export interface Candidate extends Found {
  readonly place: Place;
  readonly fit: Readonly<Record<Part, Fit>>;
  /** It is the same for inputs with different answers, as the example's answer or the "2." of a label is. */
  readonly isConstant: boolean;
  /** Most runs have it, it is no fraction, and it stays the same for the same input, as a time does not. */
  readonly isSolid: boolean;
}

/** In a list, the places that are tried. Where two fit alike, the earlier is taken. */
const IN_LIST = [0, 1, 2, -1, -2, -3, -4, -5, -6, -7, -8];
/** A right answer scores for each digit past the first, up to three, and twice on the leading sample. */
const SCORE = { most: 3, leading: 2, settled: 4 };
/** A shorter number may be anywhere in the output by chance. */
export const isDistinctive = (answer: string): boolean => answer.length >= 3;
/** This near on the leading sample, it does not matter how far off a value is on tiny ones. */
const VERY_NEAR = Math.log(1.1);
const NO_FIT = { score: 0, matches: 0, isSettled: false, isMostlyRight: false, distance: Infinity };

export function valueAt(read: Reader, run: Run, { context, index, of }: Place): Found | undefined {
  const values = read(run).get(context) ?? [];
  // The last value of a run that broke off is just what it was working on.
  const isThere = isWhole(run) ? values.length === (of ?? values.length) : index >= 0;
  return isThere ? values.at(index) : undefined;
}

function distanceBetween(value: string | undefined, answer: string): number {
  if (value === undefined || isNumber(value) !== isNumber(answer)) return Infinity;
  const [a, b] = [value, answer].map((text) => (isNumber(text) ? Math.abs(Number(text)) + 1 : text.length));
  return Math.abs(Math.log(a / b));
}

function fitOf(samples: Sample[], read: Reader, part: Part, place: Place, lists: Lists): Fit {
  const all = samples.flatMap(({ run, expected }) => {
    const [answer, value] = [expected[part], valueAt(read, run, place)?.value];
    const isShown = answer !== undefined && (value !== undefined || isWhole(run));
    return isShown ? { run, answer, value, isShared: expected[1] === expected[2] } : [];
  });
  // An input whose two answers are equal cannot tell the parts apart.
  const telling = all.some(({ isShared }) => !isShared) ? all.filter(({ isShared }) => !isShared) : all;
  const missed = telling.filter((one) => one.value !== one.answer && isDistinctive(one.answer));
  // An answer that moves about in a list, as part 1 of day 8 does among the periods, has no place there.
  if (missed.some(({ run, answer }) => lists.get(run)?.has(answer))) return NO_FIT;
  const right = telling.filter(({ answer, value }) => value === answer);
  const weight = (answer: string): number =>
    Math.min(SCORE.most, answer.length - 1) * (answer === telling[0].answer ? SCORE.leading : 1);
  const distinct = [...new Set(right.map(({ answer }) => answer))];
  const score = sum(distinct.map(weight));
  const isAlwaysRight = distinct.length > 1 && right.length === telling.length;
  const isMostlyRight = 2 * right.length > telling.length;
  const isFirm =
    isMostlyRight || (place.of !== undefined && 2 * count(all, ({ value }) => !!value) > all.length);
  const distances = all.map(({ value, answer }) => distanceBetween(value, answer));
  const [leading = Infinity, median = 0] = [distances[0], sortedBy(distances, Number)[distances.length >> 1]];
  return {
    score,
    matches: count(all, ({ value, answer }) => value === answer),
    isSettled: isAlwaysRight || (score >= SCORE.settled && isFirm),
    isMostlyRight,
    distance: leading < VERY_NEAR ? leading : Math.max(leading, median),
  };
}

/** The first sample leads: it should be of real size. `again` are two runs on one input. */
export function candidatesIn(given: readonly Sample[], read: Reader, again?: readonly Run[]): Candidate[] {
  const samples = sortedBy(given, ({ run }) => Number(!isWhole(run)));
  const whole = samples.filter(({ run }) => isWhole(run));
  const counted = whole.length > 0 ? whole : samples;
  const contexts = new Set(samples.flatMap(({ run }) => [...read(run).keys()]));

  return [...contexts].flatMap((context) => {
    const lengths = counted.flatMap(({ run }) => read(run).get(context)?.length ?? []);
    const of = new Set(lengths).size === 1 ? lengths[0] : undefined;
    const lists = new Map<Run, Set<string>>();
    for (const { run } of samples) {
      const values = read(run).get(context) ?? [];
      if (values.length > 2) lists.set(run, new Set(values.map(({ value }) => value)));
    }
    return (of === undefined ? IN_LIST : times(of, Number)).flatMap((index) => {
      const place = { context, index, of };
      const found = samples.map(({ run }) => valueAt(read, run, place));
      const first = found.find(Boolean);
      if (!first) return [];
      const values = found.flatMap((one) => one?.value ?? []);
      const answers = samples.filter((_, at) => found[at]).map(({ expected }) => JSON.stringify(expected));
      const repeated = new Set(again?.map((run) => valueAt(read, run, place)?.value));
      const isCommon = 2 * count(found.slice(0, whole.length), Boolean) >= whole.length;
      return {
        ...first,
        isAside: first.isAside || (whole.length === 0 && !first.label), // it may be just where the program got to
        place,
        fit: { 1: fitOf(samples, read, 1, place, lists), 2: fitOf(samples, read, 2, place, lists) },
        isConstant: new Set(values).size === 1 && new Set(answers).size > 1,
        isSolid: isCommon && repeated.size < 2 && values.some((value) => !/\d\.\d/.test(value)),
      };
    });
  });
}
