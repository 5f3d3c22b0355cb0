/** Part 2 for any workflows: a depth-first search over the forks, with a cache for the boxes that may repeat. */
import { times, type Work } from '@aoc/core';
import { EVERY_PART } from '../conditions';
import type { System } from '../system';
import { simplifiedForks, type Fork, type Place } from './forks';
import { loopError } from './loop';

/** A full cache starts again. That costs time, but the count stays exact. */
const CACHE_SIZE = 2 ** 20;
const STEPS_PER_LOOKUP = 30;

/** There may be a billion boxes, so here one is just its ranges in a row: start, end, start, end… It is never empty. */
type Bounds = number[];

const volumeOf = (box: Bounds): number =>
  (box[1] - box[0]) * (box[3] - box[2]) * (box[5] - box[4]) * (box[7] - box[6]);

/** The ranges that are still tested make the key. The others only multiply the count, by `weight`. */
function cacheEntry(box: Bounds, { id, tested }: Fork): { key: string; weight: number } {
  const codes = [id >>> 16, id & 0xffff];
  let weight = 1;
  for (let category = 0; category < 4; category++) {
    if (tested & (1 << category)) codes.push(box[2 * category], box[2 * category + 1]);
    else weight *= box[2 * category + 1] - box[2 * category];
  }
  return { key: String.fromCharCode(...codes), weight };
}

export function countWithSharing(system: System, work: Work): number {
  const cache = new Map<string, number>();

  /** Where a fork cuts the box, a call counts the smaller piece and the loop goes on with the larger. So calls never nest deeply. */
  function count(place: Place, box: Bounds, forksPassed: number): number {
    const toCache: { key: string; weight: number; acceptedBefore: number }[] = [];
    let accepted = 0;
    while (typeof place !== 'string') {
      work.spend(place.boxesMayRepeat ? STEPS_PER_LOOKUP : 1);
      if (forksPassed++ === system.rules.length)
        throw loopError(
          times(4, (category) => box[2 * category]),
          place.workflow,
        );
      if (place.boxesMayRepeat) {
        const { key, weight } = cacheEntry(box, place);
        const known = cache.get(key);
        if (known !== undefined) {
          accepted += known * weight;
          break;
        }
        toCache.push({ key, weight, acceptedBefore: accepted });
      }
      const { category, cut, sides }: Fork = place;
      const [start, end] = [box[2 * category], box[2 * category + 1]];
      const larger = Number(end - cut > cut - start);
      if (start < cut && cut < end) {
        const smaller = box.slice();
        smaller[2 * category + larger] = box[2 * category + 1 - larger] = cut;
        accepted += count(sides[1 - larger], smaller, forksPassed);
      }
      place = sides[larger];
    }
    if (place === 'A') accepted += volumeOf(box);
    for (const { key, weight, acceptedBefore } of toCache) {
      if (cache.size === CACHE_SIZE) cache.clear();
      cache.set(key, (accepted - acceptedBefore) / weight);
    }
    return accepted;
  }

  return count(
    simplifiedForks(system),
    EVERY_PART.flatMap(({ start, end }) => [start, end]),
    0,
  );
}
