/** Where in a program's output a value stands, and how well the values in one place fit a part's answers. */
import { sortedBy, times, type Part } from '@aoc/core';
import type { Found, Output } from '../output';
import type { Answers } from '../puzzle';

/** So many values from the end of one of the output's lists. */
export interface Place {
  readonly list: keyof Output;
  readonly fromEnd: number;
}

/** What the program printed for an input whose answers we know. */
export interface Sample {
  readonly output: Output;
  readonly expected: Answers;
}

export interface Fit {
  readonly place: Place;
  /** Of the samples that could tell, the share in which the right answer stood there. */
  readonly share: number;
  /** The right answer stood there too often, or at too great a length, for chance. */
  readonly isProven: boolean;
  /** How far the value there mostly is from the right answer, as the logarithm of their ratio. */
  readonly distance: number;
}

export const UNLABELLED = ['plain', 'grouped', 'announced'] as const;

const FARTHEST_FROM_END = 6;
/** A wrong answer is mostly within a factor of three of the right one, and a stray count is not. */
const NEAR = Math.log(3);
const VERY_NEAR = Math.log(4 / 3);
/** The distance of what is no number at all. */
const FARTHEST = 20;
/** One match of a shorter number may be chance. */
const TELLING_DIGITS = 4;
/** Shorter numbers tell if they match this often, and are right in most samples or else very near. */
const TELLING_MATCHES = 2;

export function find(output: Output, place: Place | undefined): Found | undefined {
  return place && output[place.list].at(-place.fromEnd);
}

/** Two lists may hold the same value, so different places can be one. */
export function areSame(samples: readonly Sample[], a: Place, b: Place | undefined): boolean {
  if (a.list === b?.list) return a.fromEnd === b.fromEnd;
  return samples.every(({ output }) => {
    const [first, second] = [find(output, a), find(output, b)];
    return first?.value === second?.value && first?.line === second?.line;
  });
}

export const isNear = ({ distance }: Fit): boolean => distance < NEAR;

function distanceBetween(a: string | undefined, b: string | undefined): number {
  const [first, second] = [a, b].map((text) => Math.log(Math.abs(Number(text)) + 1));
  return Number.isFinite(first - second) ? Math.min(FARTHEST, Math.abs(first - second)) : FARTHEST;
}

const median = (values: readonly number[]): number => sortedBy(values, Number)[values.length >> 1];

export function fitOf(samples: readonly Sample[], part: Part, place: Place): Fit {
  const valueIn = ({ output }: Sample): string | undefined => find(output, place)?.value;
  // An input whose two answers are equal cannot tell the parts apart, except under a label.
  const telling = samples.filter(
    ({ expected }) => part in expected && (place.list === part || expected[1] !== expected[2]),
  );
  const matches = telling.filter((sample) => valueIn(sample) === sample.expected[part]);
  const share = matches.length / Math.max(1, telling.length);
  const distance = median(samples.map((sample) => distanceBetween(valueIn(sample), sample.expected[part])));

  const hasLongMatch = matches.some((sample) => (valueIn(sample) ?? '').length >= TELLING_DIGITS);
  const isMostlyRight = 2 * matches.length > telling.length;
  const hasManyMatches = matches.length >= TELLING_MATCHES && (isMostlyRight || distance < VERY_NEAR);
  return { place, share, distance, isProven: hasLongMatch || hasManyMatches };
}

/** The places in these lists that some sample fills: the most often right first, and else the nearest. */
export function fitsIn(samples: readonly Sample[], part: Part, lists: readonly Place['list'][]): Fit[] {
  return lists
    .flatMap((list) => times(FARTHEST_FROM_END, (index) => ({ list, fromEnd: index + 1 })))
    .filter((place) => samples.some(({ output }) => find(output, place)))
    .map((place) => fitOf(samples, part, place))
    .sort((a, b) => b.share - a.share || a.distance - b.distance);
}
