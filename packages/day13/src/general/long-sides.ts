/**
 * Mirrors in a pattern of any size, in linear time. Folding at each line could take quadratic time, so
 * we find how many pairs of lines match from the mirror outwards (Manacher's algorithm) and from the
 * edge inwards (the Z algorithm). If the two runs leave just one pair, only that pair's cells are counted.
 *
 *     a b X c d │ d c Y b a e f
 *     ──▶   ◀── │
 */
import { differences, type Lines } from '../pattern';

/** The tables take 12 bytes per row or column. */
export const LONGEST_SIDE = 2 ** 25;

/** Per mirror (the lines before it), the pairs that match outwards from it. */
function matchesOutwards(lines: Lines): Int32Array {
  const { count } = lines;
  const runs = new Int32Array(count);
  for (let mirror = 1, centre = 0, reach = 0; mirror < count; mirror++) {
    // Inside the reach of an earlier mirror, this one starts as its own reflection did.
    let run = mirror < reach ? Math.min(runs[2 * centre - mirror], reach - mirror) : 0;
    while (
      run < mirror &&
      mirror + run < count &&
      differences(lines, mirror - 1 - run, mirror + run, 1) === 0
    )
      run++;
    runs[mirror] = run;
    if (mirror + run > reach) {
      centre = mirror;
      reach = mirror + run;
    }
  }
  return runs;
}

/** Lists the lines forwards and then backwards, and gives per place how far the list from there matches its start. */
function matchesWithStart(lines: Lines): Int32Array {
  const size = 2 * lines.count;
  const lineAt = (place: number): number => Math.min(place, size - 1 - place);
  const runs = new Int32Array(size);
  for (let place = 1, from = 0, reach = 0; place < size; place++) {
    let run = place < reach ? Math.min(runs[place - from], reach - place) : 0;
    while (place + run < size && differences(lines, lineAt(run), lineAt(place + run), 1) === 0) run++;
    runs[place] = run;
    if (place + run > reach) {
      from = place;
      reach = place + run;
    }
  }
  return runs;
}

/** Up to two mirrors with this many mismatches, among the first `last`, whose reflections reach the first line. */
function mirrorsNearStart(lines: Lines, last: number, smudges: 0 | 1): number[] {
  const outwards = matchesOutwards(lines);
  const inwards = smudges === 0 ? undefined : matchesWithStart(lines);
  const found: number[] = [];
  for (let mirror = 1; mirror <= last && found.length < 2; mirror++) {
    const inner = outwards[mirror];
    const fits = inwards
      ? inner + inwards[2 * (lines.count - mirror)] === mirror - 1 &&
        differences(lines, mirror - 1 - inner, mirror + inner, 2) === 1
      : inner === mirror;
    if (fits) found.push(mirror);
  }
  return found;
}

/** The mirrors with this many mismatches, each as the number of lines before it: all of them, or at least two. */
export function mirrorsByStringMatching(lines: Lines, smudges: 0 | 1): number[] {
  const { start, count, lineStep } = lines;
  const backwards = { ...lines, start: start + (count - 1) * lineStep, lineStep: -lineStep };
  const nearEnd = mirrorsNearStart(backwards, (count - 1) >> 1, smudges).map((mirror) => count - mirror);
  return [...mirrorsNearStart(lines, count >> 1, smudges), ...nearEnd];
}
