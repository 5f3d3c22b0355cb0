/** Part 2 for any workflows: a depth-first search over the forks, with a cache for the boxes that may repeat. */
import { isEmpty, size, split, volume, type Box, type Work } from '@aoc/core';
import { EVERY_PART } from '../conditions';
import type { Part, System } from '../system';
import { simplifiedForks, type Fork, type Place } from './forks';
import { loopError } from './loop';

/** A full cache starts again. That costs time, but the count stays exact. */
const CACHE_SIZE = 2 ** 20;
const STEPS_PER_LOOKUP = 10;

/** A box, never empty, that has come to a place after so many forks. */
interface Visit {
  readonly box: Box;
  readonly place: Place;
  readonly depth: number;
}

/** It waits under the pieces of a box. When its turn comes, they have all been counted. */
interface CacheEntry {
  readonly key: string;
  readonly weight: number;
  readonly acceptedBefore: number;
}

const lowestPart = (box: Box): Part => box.map(({ start }) => start);

export function countWithSharing(system: System, work: Work): number {
  const cache = new Map<string, number>();
  const waiting: (Visit | CacheEntry)[] = [{ box: EVERY_PART, place: simplifiedForks(system), depth: 0 }];
  let accepted = 0;

  function visit({ box, place, depth }: Visit): void {
    work.spend(1);
    if (place === 'A') accepted += Number(volume(box));
    if (typeof place === 'string') return;
    if (depth === system.rules.length) throw loopError(lowestPart(box), place.workflow);
    if (place.boxesMayRepeat && isCountedFromCache(box, place)) return;
    const halves = split(box[place.category], place.cut);
    for (const side of [1, 0]) {
      if (isEmpty(halves[side]) || place.sides[side] === 'R') continue;
      const half = box.with(place.category, halves[side]);
      waiting.push({ box: half, place: place.sides[side], depth: depth + 1 });
    }
  }

  /** The ranges that are still tested make the key. The others only multiply the count, by `weight`. */
  function isCountedFromCache(box: Box, { id, tested }: Fork): boolean {
    work.spend(STEPS_PER_LOOKUP);
    let [key, weight] = [String(id), 1];
    box.forEach((ratings, category) => {
      if (tested & (1 << category)) key += ` ${ratings.start} ${ratings.end}`;
      else weight *= size(ratings);
    });
    const known = cache.get(key);
    if (known === undefined) waiting.push({ key, weight, acceptedBefore: accepted });
    else accepted += known * weight;
    return known !== undefined;
  }

  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (cache.size === CACHE_SIZE) cache.clear();
    if ('box' in next) visit(next);
    else cache.set(next.key, (accepted - next.acceptedBefore) / next.weight);
  }
  return accepted;
}
