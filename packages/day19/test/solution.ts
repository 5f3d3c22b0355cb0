import type { Solution } from '@aoc/testkit';

type Ranges = Record<string, [low: number, high: number]>;

export const solution: Solution = (text, part, fault) => {
  const [top, bottom] = text.trim().split('\n\n');
  const workflows = new Map(
    top.split('\n').map((line) => {
      const [name, rules] = line.slice(0, -1).split('{');
      return [name, rules.split(',')];
    }),
  );

  const isAccepted = (name: string, ratings: number[]): boolean => {
    for (const rule of workflows.get(name) ?? []) {
      const [condition, target] = rule.split(':');
      const isLast =
        fault === 'takes a name such as ax for a condition' ? !'xmas'.includes(rule[0]) : !target;
      if (isLast) return isAccepted(rule, ratings);
      const [rating, number] = [ratings['xmas'.indexOf(rule[0])], Number(condition.slice(2))];
      const isBelow = fault === 'takes < for <=' ? rating <= number : rating < number;
      if (rule[1] === '<' ? isBelow : rating > number) return isAccepted(target, ratings);
    }
    return name === 'A';
  };

  const count = (name: string, ranges: Ranges): number => {
    if (name === 'A') return Object.values(ranges).reduce((all, [low, high]) => all * (high - low + 1), 1);
    const rest = { ...ranges };
    const lost = fault === 'loses the number itself' ? 1 : 0;
    let total = 0;
    for (const rule of workflows.get(name) ?? []) {
      const [condition, target] = rule.split(':');
      if (!target) return total + count(rule, rest);
      const [[category, sign], number] = [condition, Number(condition.slice(2))];
      const [low, high] = rest[category];
      total += count(target, { ...rest, [category]: sign === '<' ? [low, number - 1] : [number + 1, high] });
      rest[category] = sign === '<' ? [number + lost, high] : [low, number - lost];
    }
    return total;
  };

  if (part === 2) return count('in', { x: [1, 4000], m: [1, 4000], a: [1, 4000], s: [1, 4000] });
  return bottom
    .split('\n')
    .map((line) => (line.match(/\d+/g) ?? []).map(Number))
    .filter((ratings) => isAccepted('in', ratings))
    .flat()
    .reduce((sum, rating) => sum + rating, 0);
};
