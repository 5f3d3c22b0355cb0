/**
 * Day 16: The Floor Will Be Lava.
 *
 * Cut the beams at the splitters. Each piece, a leg, leads on to two legs, one or none, and part 1 is a
 * flood that follows each leg once.
 *
 * A flood from every entry would do the same work over and over, because most light falls into one large
 * group of legs that all lead to each other:
 *
 *     entry --> leg --.    .--> leg --.
 *                      >  hub          leg --> leg --> out
 *     entry ----------'    '--- leg <-'
 *
 * So part 2 sorts the entries by the largest group that they reach, their hub, and floods from each hub
 * once. With that light left on, an entry only has to count the few tiles that it adds, and not even
 * those if its legs are too short, laid end to end, to beat the best so far.
 */
import { defineDay, Work, workParameter } from '@aoc/core';
import { Heading, parseContraption } from './contraption';
import { flood } from './flood';
import { survey } from './survey';

export default defineDay({
  day: 16,
  title: 'The Floor Will Be Lava',
  params: { work: workParameter(2_000_000_000) },
  parse: parseContraption,
  part1: (grid) => flood(grid, grid.index(-1, 0), Heading.Right).count,
  part2: (grid, { work }) => survey(grid, new Work(work, 'following the beam from every edge tile')).most,
});
