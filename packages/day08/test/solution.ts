import { lcm } from '@aoc/core';
import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const [turns, , ...lines] = text.trim().split('\n');
  const exits = Object.fromEntries(
    lines.map((line) => [line.slice(0, 3), [line.slice(7, 10), line.slice(12, 15)]]),
  );
  const stepsFrom = (start: string, goal: string): bigint => {
    let steps = 0;
    for (let node = start; !node.endsWith(goal); steps++)
      node = exits[node]['LR'.indexOf(turns[steps % turns.length])];
    return BigInt(fault === 'the start counts as a step' ? steps + 1 : steps);
  };
  if (part === 1) return stepsFrom('AAA', 'ZZZ');
  return Object.keys(exits)
    .filter((name) => name.endsWith('A'))
    .map((start) => stepsFrom(start, 'Z'))
    .reduce((a, b) => (fault === 'the periods are multiplied' ? a * b : lcm(a, b)));
};
