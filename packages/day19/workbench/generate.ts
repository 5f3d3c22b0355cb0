import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { RATINGS } from '../src/conditions';
import { spellPart } from '../src/general/loop';
import { CATEGORIES } from '../src/system';

/** Names have two or three letters, so past this many workflows an input grows by its parts alone. */
const MOST_WORKFLOWS = 14_000;

/** Per category, the lowest and the highest rating. */
type Box = readonly (readonly [number, number])[];

interface Branch {
  readonly name: string;
  readonly box: Box;
  /** The workflows that it is to have, its own included. */
  readonly size: number;
}

function writeSystem(workflows: string[], parts: number[][]): string {
  return joinLines([...workflows, '', ...parts.map(spellPart)]);
}

/** As in real inputs, a rule cuts the ratings that reach it somewhere near their middle. */
function cutBox(random: Random, box: Box): { condition: string; taken: Box; rest: Box; cut: number } {
  const widths = box.map(([low, high]) => high - low);
  const widest = Math.max(...widths);
  const category = random.pick([0, 1, 2, 3].filter((index) => widths[index] * 4 >= widest));
  const [low, high] = box[category];
  const cut = low + 1 + Math.floor((widths[category] * random.integer(30, 70)) / 100);
  const [below, above] = [box.with(category, [low, cut - 1]), box.with(category, [cut, high])];
  return random.chance(0.5)
    ? { condition: `${CATEGORIES[category]}<${cut}:`, taken: below, rest: above, cut }
    : { condition: `${CATEGORIES[category]}>${cut - 1}:`, taken: above, rest: below, cut };
}

/** Deals `total` workflows out to `count` branches, about evenly. */
function deal(random: Random, total: number, count: number): number[] {
  const sizes = times(count, () => 0);
  for (let dealt = 0; dealt < total; dealt++) sizes[random.integer(0, count - 1)]++;
  return sizes;
}

function tree(random: Random, count: number): { workflows: string[]; cuts: number[]; accepted: Box } {
  const names = random
    .distinct(count, () => random.word(random.chance(0.5) ? 2 : 3))
    .filter((name) => name !== 'in');
  const branches: Branch[] = [
    { name: 'in', box: times(4, () => [RATINGS.start, RATINGS.end - 1]), size: count },
  ];
  const workflows: string[] = [];
  const cuts: number[] = [];
  const leaves: Box[] = [];
  for (const { name, box, size } of branches) {
    let left = box;
    const rules = deal(random, size - 1, random.integer(2, 4)).map((share, index, shares) => {
      let [prefix, reached] = ['', left];
      if (index < shares.length - 1) {
        const { condition, taken, rest, cut } = cutBox(random, left);
        [prefix, reached, left] = [condition, taken, rest];
        cuts.push(cut);
      }
      if (share === 0) {
        leaves.push(reached);
        // However small the tree, it has both verdicts.
        return prefix + ('AR'[leaves.length - 1] ?? random.pick('AR'));
      }
      const child = names[branches.length - 1];
      branches.push({ name: child, box: reached, size: share });
      return prefix + child;
    });
    workflows.push(`${name}{${rules.join(',')}}`);
  }
  return { workflows: random.shuffled(workflows), cuts, accepted: leaves[0] };
}

export default defineGenerator({
  typical(random, scale) {
    const wanted = scaledCount(random.integer(520, 580), scale, 2);
    const count = Math.min(wanted, MOST_WORKFLOWS);
    const { workflows, cuts, accepted } = tree(random, count);
    // Some ratings lie right beside a cut, where < and <= differ.
    const rating = (): number =>
      random.chance(0.1)
        ? random.pick(cuts) - random.integer(0, 1)
        : random.integer(1, random.pick([1000, 2500, 4000]));
    const parts = times(scaledCount(200, scale, 2) + wanted - count - 1, () => times(4, rating));
    return writeSystem(workflows, [...parts, accepted.map(([low, high]) => random.integer(low, high))]);
  },

  // Shared workflows, a few ways back, and so few numbers that rules repeat, contradict and meet ratings exactly.
  tricky(random) {
    const names = [
      'in',
      ...random.shuffled(['a', 'x', 'r', 'IN', 'AR', '7', 'constructor']).slice(random.integer(1, 7)),
    ];
    const numbers = times(3, () => random.integer(2, 3999));
    numbers.push(random.pick([0, 1, 2, 3999, 4000, 4001, Number.MAX_SAFE_INTEGER - 1]));
    const categories = random.word(random.integer(1, 8), CATEGORIES);
    const workflows = names.map((name, index) => {
      const later = names.slice(index + 1);
      const target = (): string => random.pick(random.chance(0.05) ? names : [...later, ...later, 'A', 'R']);
      const rule = (): string =>
        `${random.pick(categories)}${random.pick('<>')}${random.pick(numbers)}:${target()}`;
      return `${name}{${[...times(random.integer(0, 3), rule), target()].join(',')}}`;
    });
    const rating = (): number => Math.max(0, random.pick(numbers) + random.integer(-1, 1));
    return writeSystem(
      random.shuffled(workflows),
      times(random.integer(1, 5), () => times(4, rating)),
    );
  },
});
