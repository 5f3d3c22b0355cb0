import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const rows = text.trim().split('\n');
  const pattern = fault === "a number at a row's end dropped" ? /\d+(?=\D)/g : /\d+/g;
  const stars = new Map<string, number[]>();
  let sum = 0;
  for (const [row, line] of rows.entries()) {
    for (const { 0: digits, index } of line.matchAll(pattern)) {
      for (let y = row - 1; y <= row + 1; y++) {
        for (let x = index - 1; x <= index + digits.length; x++) {
          const cell = rows[y]?.[x] ?? '.';
          if (!/[\d.]/.test(cell)) sum += Number(digits);
          if (cell === '*') stars.set(`${x},${y}`, [...(stars.get(`${x},${y}`) ?? []), Number(digits)]);
        }
      }
    }
  }
  if (part === 1) return sum;
  return [...stars.values()]
    .map((numbers) => (fault === 'equal numbers taken for one' ? [...new Set(numbers)] : numbers))
    .reduce((total, numbers) => total + (numbers.length === 2 ? numbers[0] * numbers[1] : 0), 0);
};
