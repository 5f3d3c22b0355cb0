/**
 * Day 3: Gear Ratios.
 *
 * In a flat grid each number is a span of cells, and the spans are listed in reading order. A number is
 * known by its place in that list, so equal values are never confused.
 *
 * Part 1 looks for a symbol in the frame round each span. Part 2 turns that round: a star's neighbours
 * are three windows of three cells, and the numbers it touches are the spans that reach into them.
 *
 *     4 1[7 . .].      above: 417
 *     . .[. * 5]2      beside: 52
 *     . .[. . .]9      below: none
 *
 * From one star to the next each window only moves forwards, so each keeps a cursor into the list.
 */
import { Byte, defineDay, Sum, type Exact } from '@aoc/core';
import { IS_SYMBOL, parseSchematic, valueOf, type Schematic } from './schematic';

export function isPartNumber({ grid: { cells, stride }, starts, ends }: Schematic, number: number): boolean {
  const left = starts[number] - 1;
  const right = ends[number];
  const isSymbol = IS_SYMBOL;
  let found = isSymbol[cells[left]] | isSymbol[cells[right]];
  for (let at = left; at <= right; at++) found |= isSymbol[cells[at - stride]] | isSymbol[cells[at + stride]];
  return found !== 0;
}

function sumOfPartNumbers(schematic: Schematic): Exact {
  const sum = new Sum();
  for (let number = 0; number < schematic.count; number++) {
    if (isPartNumber(schematic, number)) sum.add(valueOf(schematic, number));
  }
  return sum.total;
}

/** Finds the numbers round cells that are asked for in reading order. */
export class Neighbours {
  /** The numbers round the latest cell: at most two in each window. */
  readonly numbers = new Int32Array(6);
  /** Per window, the first number that does not end before it. */
  private readonly cursors = new Int32Array(3);

  constructor(private readonly schematic: Schematic) {}

  /** Fills `numbers`, and gives how many there are. */
  find(cell: number): number {
    const { grid, count, starts, ends } = this.schematic;
    let found = 0;
    for (let window = 0; window < 3; window++) {
      const middle = cell + (window - 1) * grid.stride;
      let number = this.cursors[window];
      while (number < count && ends[number] < middle) number++;
      this.cursors[window] = number;
      while (number < count && starts[number] <= middle + 1) this.numbers[found++] = number++;
    }
    return found;
  }
}

function sumOfGearRatios(schematic: Schematic): Exact {
  const { cells } = schematic.grid;
  const neighbours = new Neighbours(schematic);
  const { numbers } = neighbours;
  const sum = new Sum();
  for (let star = cells.indexOf(Byte.Star); star >= 0; star = cells.indexOf(Byte.Star, star + 1)) {
    if (neighbours.find(star) === 2)
      sum.addProduct(valueOf(schematic, numbers[0]), valueOf(schematic, numbers[1]));
  }
  return sum.total;
}

export default defineDay({
  day: 3,
  title: 'Gear Ratios',
  parse: parseSchematic,
  part1: sumOfPartNumbers,
  part2: sumOfGearRatios,
});
