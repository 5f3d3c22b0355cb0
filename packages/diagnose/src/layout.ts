/** Works out where a program prints each part's answer, from its output on inputs whose answers we know. */
import type { Part } from '@aoc/core';
import type { Found, Output } from './output';
import type { Answers } from './puzzle';

/** So many values from the end of one of the output's lists. */
export interface Place {
  readonly list: keyof Output;
  readonly fromEnd: number;
}

export type Layout = Partial<Record<Part, Place>>;

export interface Probe {
  readonly output: Output;
  readonly expected: Answers;
}

const UNLABELLED = ['plain', 'grouped', 'announced'] as const;
const FARTHEST_FROM_END = 6;
/** One match of a shorter number may be chance. */
const TELLING_DIGITS = 4;
/** A wrong answer is mostly within a factor of three or so of the right one, and a stray count is not. */
const NEAR = 1.1;
const FAR = 20;

export function find(output: Output, place: Place | undefined): Found | undefined {
  return place && output[place.list].at(-place.fromEnd);
}

/** The logarithm of the ratio of two numbers' sizes. */
export function distance(a: string | undefined, b: string | undefined): number {
  const [first, second] = [a, b].map((text) => Math.log(Math.abs(Number(text)) + 1));
  return Number.isFinite(first - second) ? Math.min(FAR, Math.abs(first - second)) : FAR;
}

/** What the probes tell of each place as that of one part's answer. */
class Evidence {
  constructor(
    private readonly probes: readonly Probe[],
    private readonly part: Part,
  ) {}

  /** The places that some probe fills, likeliest first. */
  places(lists: readonly Place['list'][]): Place[] {
    const all = lists.flatMap((list) =>
      Array.from({ length: FARTHEST_FROM_END }, (_, index) => ({ list, fromEnd: index + 1 })),
    );
    return all.filter((place) => this.probes.some(({ output }) => find(output, place)));
  }

  /** An input whose two answers are equal cannot tell the parts apart, except under a label. */
  private hits(place: Place): number {
    return this.probes.reduce((hits, { output, expected }) => {
      const answer = expected[this.part];
      if (answer === undefined || find(output, place)?.value !== answer) return hits;
      if (place.list !== this.part && expected[1] === expected[2]) return hits;
      return hits + (answer.length >= TELLING_DIGITS ? 2 : 1);
    }, 0);
  }

  /** The place that most often holds the right answer, if that is more than chance; else one under the part's label. */
  seen(): Place | undefined {
    const { part } = this;
    const [{ output, expected }] = this.probes;
    const labelled = this.places([part]);
    // A label far from the answer on the first input may be something else, such as a variable named p1.
    const isLabelSound = labelled.some(
      (place) => distance(find(output, place)?.value, expected[part]) < NEAR,
    );
    const [best] = [...labelled, ...this.places(isLabelSound ? [] : UNLABELLED)].sort(
      (a, b) => this.hits(b) - this.hits(a),
    );
    return best && this.hits(best) >= 2 ? best : this.nearest(labelled);
  }

  meanDistance(place: Place): number {
    const distances = this.probes.map(({ output, expected }) =>
      distance(find(output, place)?.value, expected[this.part]),
    );
    return distances.reduce((sum, next) => sum + next) / distances.length;
  }

  nearest(places: readonly Place[]): Place | undefined {
    return places.toSorted((a, b) => this.meanDistance(a) - this.meanDistance(b))[0];
  }
}

/** Two numbers and nothing else: on lines that are alike, or side by side. */
function isPair({ plain }: Output): boolean {
  if (plain.length !== 2) return false;
  const [first, second] = plain.map(({ line }) => line.replace(/-?\d+n?/g, '0'));
  return first === second && /^[^0]*0([\s,;/|]+0)?[^0]*$/.test(first);
}

export function layoutOf(all: readonly Probe[], parts: readonly Part[], wanted: Part | undefined): Layout {
  const probes = all.filter(({ output }) => Object.values(output).some((values) => values.length > 0));
  if (probes.length === 0) return {};
  const evidence = { 1: new Evidence(probes, 1), 2: new Evidence(probes, 2) };
  const layout: Layout = {};
  for (const part of parts) layout[part] = evidence[part].seen();

  // A part that is never right has to be guessed, from values that the other part has not claimed.
  const arePairs =
    parts.length === 2 &&
    probes.every(({ output }) => isPair(output)) &&
    parts.every((part) => (layout[part]?.list ?? 'plain') === 'plain');
  const guessOf = (part: Part): Place | undefined => {
    const other = layout[part === 1 ? 2 : 1];
    if (arePairs) return { list: 'plain', fromEnd: 3 - (other?.fromEnd ?? part) };
    const isClaimed = (place: Place): boolean =>
      probes.every(({ output }) => find(output, place)?.line === find(output, other)?.line);
    return evidence[part].nearest(evidence[part].places(UNLABELLED).filter((place) => !isClaimed(place)));
  };
  const doubtOf = (part: Part): number => {
    const guess = guessOf(part);
    return part === wanted ? 0 : guess ? evidence[part].meanDistance(guess) : FAR;
  };
  for (const part of parts.filter((one) => !layout[one]).sort((a, b) => doubtOf(a) - doubtOf(b))) {
    if (arePairs || doubtOf(part) < NEAR || parts.every((one) => !layout[one])) layout[part] = guessOf(part);
  }

  // A program that prints one bare number, and is said to solve this part, is held to that.
  const other = wanted && layout[wanted === 1 ? 2 : 1];
  if (wanted && !layout[wanted] && typeof other?.list === 'string') layout[wanted] = other;
  return layout;
}
