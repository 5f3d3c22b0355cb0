import { generateInput } from '@aoc/core/generate';
import { explain, testDiagnosis, testExplanations } from '@aoc/testkit';
import explainer from './explain';
import generator from './generate';
import day from './index';
import shrinker from './shrink';
import { solution } from './testing/solution';

testExplanations({ day, generator, explainer, runs: 120 });
testDiagnosis({
  day,
  generator,
  shrinker,
  solution,
  largestScale: 0.3,
  candidates: 60,
  faults: { 'slopes still count': { part: 2, lines: 15 } },
});

const parts = (rows) => explain(day, explainer, rows.replaceAll(' ', '\n')).parts;
const block = ({ blocks }, kind) => blocks.find((one) => one.kind === kind);

it('draws the walk, and lists its corridors', () => {
  const [part1, part2] = parts('.## v.. .#. ... .##');
  expect(block(part1, 'grid').rows).toEqual(['A  ', 'B..', '│ .', 'C..', 'D  ']);
  expect(block(part2, 'grid').rows).toEqual(['A  ', 'B─┐', '. │', 'C─┘', 'D  ']);
  expect(block(part2, 'table').rows[1]).toEqual(['B 2:1', 'C 4:1', 'climbed', '7', '6']);
  expect(block(part2, 'graph').edges.filter(({ tone }) => tone === 'muted')).toMatchObject([{ label: '2' }]);
  expect(part2.remark).toBe('the longest walk goes against 1 slope');
});

it('shows how far a walk gets when there is no way through', () => {
  expect(block(parts('. ^ .')[0], 'grid').rows).toEqual(['O', '^', '.']);
});

it('names the method that ran', () => {
  const [part1, part2] = parts(generateInput(generator, 1, 0.01));
  expect(block(part1, 'method').text).toContain('one pass downhill');
  expect(block(part2, 'method').text).toContain('narrow enough to pack');
});

it('takes generated mazes of any scale as typical, but not with a slope missing or a dead end', () => {
  for (const scale of [0.001, 0.02, 0.05, 0.3]) {
    const text = generateInput(generator, 3, scale).trimEnd();
    const variants = [text, text.replace('>', '.'), text.replace('.###', '..##')];
    expect(variants.map((one) => shrinker.isTypical(one.split('\n')))).toEqual([true, false, false]);
  }
});
