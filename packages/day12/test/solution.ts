import type { Solution } from '@aoc/testkit';

function arrangements(springs: string, groups: number[], memo: Map<number, number>, fault?: string): number {
  function count(at: number, group: number): number {
    if (group === groups.length)
      return fault !== 'a "#" may be left over' && springs.includes('#', at) ? 0 : 1;
    const end = at + groups[group];
    if (end > springs.length) return 0;
    const key = at * 64 + group;
    let ways = memo.get(key);
    if (ways !== undefined) return ways;
    ways = springs[at] === '#' ? 0 : count(at + 1, group);
    if (springs[end] !== '#' && !springs.slice(at, end).includes('.')) ways += count(end + 1, group + 1);
    memo.set(key, ways);
    return ways;
  }
  return count(0, 0);
}

export const solution: Solution = (text, part, fault) => {
  const copies = part === 1 ? 1 : 5;
  const memo = new Map<number, number>();
  let total = 0;
  for (const line of text.trim().split('\n')) {
    const [springs, list] = line.split(' ').map((field) => Array<string>(copies).fill(field));
    const groups = list.join().match(fault === 'groups have one digit' ? /\d/g : /\d+/g) ?? [];
    if (fault !== 'one memo for all rows') memo.clear();
    total += arrangements(springs.join('?'), groups.map(Number), memo, fault);
  }
  return fault === 'the total has 32 bits' ? total | 0 : total;
};
