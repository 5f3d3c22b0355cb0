import { defineReference, groups, integer, malformed, records, sum } from '@aoc/testkit/reference';

interface Row {
  readonly pattern: string;
  readonly lengths: number[];
}

/** Tries both values of every "?". */
function byTrying({ pattern, lengths }: Row): bigint {
  if (pattern.includes('?'))
    return sum([...'.#'].map((spring) => byTrying({ pattern: pattern.replace('?', spring), lengths })));
  const runs = (pattern.match(/#+/g) ?? []).map((run) => run.length);
  return runs.join() === lengths.join() ? 1n : 0n;
}

/** Reads spring by spring, merging the choices that have closed as many runs and have as long a run open. */
function byReading({ pattern, lengths }: Row): bigint {
  let states = new Map([['0 0', 1n]]);
  for (const spring of `${pattern}.`) {
    const next = new Map<string, bigint>();
    for (const [state, ways] of states) {
      const [closed, open] = state.split(' ').map(Number);
      const reach = (key: string): unknown => next.set(key, (next.get(key) ?? 0n) + ways);
      if (spring !== '.' && open < lengths[closed]) reach(`${closed} ${open + 1}`);
      if (spring !== '#' && open === 0) reach(state);
      if (spring !== '#' && open === lengths[closed]) reach(`${closed + 1} 0`);
    }
    states = next;
  }
  return states.get(`${lengths.length} 0`) ?? 0n;
}

function total(rows: Row[], copies: number): bigint {
  const unfolded = rows.map(({ pattern, lengths }) => ({
    pattern: Array<string>(copies).fill(pattern).join('?'),
    lengths: Array<number[]>(copies).fill(lengths).flat(),
  }));
  return sum(unfolded.map((row) => (row.pattern.split('?').length <= 7 ? byTrying(row) : byReading(row))));
}

export default defineReference({
  parse: (lines) =>
    records(lines).map((line): Row => {
      const [pattern, list] = groups(line, /^([.#?]+) (\d+(?: ?, ?\d+)*)$/);
      return { pattern, lengths: list.split(',').map((text) => Number(integer(text.trim())) || malformed()) };
    }),
  part1: (rows) => total(rows, 1),
  part2: (rows, { unfold }) => total(rows, Number(unfold)),
});
