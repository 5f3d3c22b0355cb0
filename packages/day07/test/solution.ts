import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const order = part === 1 ? '23456789TJQKA' : 'J23456789TQKA';
  const hands = text
    .trim()
    .split('\n')
    .map((line) => {
      const [cards, bid] = line.split(' ');
      const others = part === 1 ? cards : cards.replaceAll('J', '');
      const groups = [...new Set(others)].map((face) => others.split(face).length - 1).sort((a, b) => b - a);
      if (groups.length > 0) groups[0] += 5 - others.length;
      else if (fault !== 'five jokers form no group') groups.push(5);
      const key =
        groups.join('').padEnd(5, '0') + [...cards].map((face) => order.indexOf(face).toString(16)).join('');
      return { key, bid: Number(bid) };
    });
  hands.sort((a, b) => (a.key < b.key ? -1 : 1));
  return hands.reduce((total, { bid }, index) => total + bid * (index + 1), 0);
};
