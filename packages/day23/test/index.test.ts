import { Input, sum, Work } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { drawGrid, generateInput } from '@aoc/core/generate';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import { longestDownhill } from '../src/downhill';
import { blocksOnTheWay } from '../src/general/blocks';
import { cheapestPlan } from '../src/general/longest';
import { WideSweep } from '../src/general/wide-sweep';
import day from '../src/index';
import { withoutSlopes } from '../src/network';
import { longestByNarrowSweep } from '../src/sweep';
import { traceNetwork } from '../src/trace';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import shrinker from '../workbench/shrink';
import { longestWalk } from '../workbench/walk';
import reference from './reference';

await testDay(import.meta.url, {
  isGrid: true,
  runs: 120,
  plain: { scales: [0.01, 0.05, 0.1, 0.5] },
  diagnosis: { largestScale: 0.3, candidates: 60, faults: { 'slopes still count': { part: 2, lines: 15 } } },
});

const map = (rows) => rows.replaceAll(' ', '\n');
const parse = (text) => day.parse(new Input(text));

/** An open area, entered at the top left and left at the bottom right. */
const field = (width, height, tile = () => '.') =>
  drawGrid(width, height + 2, (x, y) => {
    if (y === 0) return x === 0 ? '.' : '#';
    if (y > height) return x === width - 1 ? '.' : '#';
    return tile(x, y - 1);
  });

const networkIn = (text, part) =>
  part === 1 ? traceNetwork(parse(text)) : withoutSlopes(traceNetwork(parse(text)));

/** Checks the recovered walk against the rules, and gives its steps. */
function stepsOfLegalWalk(text, part) {
  const { grid, start } = parse(text);
  const rows = text.trimEnd().split('\n');
  const legs = longestWalk(networkIn(text, part), new Work());
  const walk = [start, ...legs.flatMap((leg) => [...leg].slice(1))].map((tile) => [
    grid.x(tile),
    grid.y(tile),
  ]);
  const slopeOf = { '0,-1': '^', '1,0': '>', '0,1': 'v', '-1,0': '<' };
  const faults = walk.filter(([x, y], step) => {
    if (rows[y][x] === '#') return true;
    if (step === walk.length - 1) return y !== rows.length - 1;
    const slope = slopeOf[`${walk[step + 1][0] - x},${walk[step + 1][1] - y}`];
    return !slope || (part === 1 && rows[y][x] !== '.' && rows[y][x] !== slope);
  });
  expect([walk[0][1], faults, new Set(walk.map(String)).size]).toEqual([0, [], walk.length]);
  return String(walk.length - 1);
}

describe('the rules', () => {
  it('takes no step on a map of one row', () => {
    expect(answers(day, '#<#')).toEqual(['0', '0']);
  });

  it('obeys a slope on the start, but not one on the goal', () => {
    expect(answers(day, map('> . .'))).toEqual(['none', '2']);
    expect(answers(day, map('V . ^'))).toEqual(['2', '2']);
  });

  it('may step onto a slope from its side', () => {
    expect(answers(day, map('.## >.v ##.'))).toEqual(['4', '4']);
  });

  it('obeys a slope on a junction, and takes the longer of parallel corridors', () => {
    expect(answers(day, map('.## v.. .#. ... .##'))).toEqual(['4', '8']);
  });

  it('says whether slopes or forest close the way', () => {
    const part1 = (rows) => () => day.part1(parse(map(rows)), {}, new Work());
    expect(part1('. ^ .')).toThrow('the slopes close every way');
    expect(part1('. # .')).toThrow('the forest closes every way');
    expect(answers(day, map('. # .'))).toEqual(['none', 'none']);
  });
});

describe('the methods', () => {
  it('needs only the fast ones on a typical input', () => {
    const text = generateInput(generator, 1, 1);
    const steps = [longestDownhill(networkIn(text, 1)), longestByNarrowSweep(networkIn(text, 2), new Work())];
    expect(steps.map(String)).toEqual([1, 2].map((part) => stepsOfLegalWalk(text, part)));
  });

  it('sweeps with directions where slopes leave a cycle', () => {
    const text = field(6, 4, (x, y) => (x === 1 && y === 1 ? '^' : x === 2 && y === 2 ? '>' : '.'));
    const rows = reference.parse(text.trimEnd().split('\n'));
    expect(answers(day, text)).toEqual([reference.part1(rows), reference.part2(rows)].map(String));
  });

  // Two pieces joined head on would make a longer walk, which climbs a slope.
  it.each([
    ['.#### ..... ..... ..... ..... .<... ####.', '24'],
    ['.##### ...<.. ...... ...>.. <..<.. #####.', '20'],
  ])('never joins pieces that meet head on, in %s', (rows, steps) => {
    expect(answer(day, 1, map(rows))).toBe(steps);
  });

  it('searches only the small knots of a wide slope', () => {
    // Every walk down the slope takes 80 steps, but one flat loop allows a step back, which adds 4.
    const text = drawGrid(41, 41, (x, y) => {
      if (y === 0 || y === 40) return x === y ? '.' : '#';
      if (x % 2 === 1 && y % 2 === 0) return '#';
      const isFlat = x >= 20 && x <= 22 && y >= 21 && y <= 23;
      return isFlat || (x % 2 === 0 && y % 2 === 1) ? '.' : x % 2 === 1 ? '>' : 'v';
    });
    expect(answer(day, 1, text, { work: 10_000 })).toBe('84');
  });

  it('gets from the one-way sweep what the other methods give', () => {
    for (let seed = 0; seed < 100; seed++) {
      const text = generateInput(generator, seed, 'tricky');
      const steps = answer(day, 1, text);
      if (steps === 'none') continue;
      const network = networkIn(text, 1);
      if (network.corridors.length === 0) continue;
      const sweep = (block) => new WideSweep(cheapestPlan(block), true, new Work()).run().length;
      expect(String(sum(blocksOnTheWay(network).map(sweep)))).toBe(steps);
    }
  });

  // Opposite corners of an even square have one colour, as on a chessboard, so one tile must be left out.
  it('sweeps a frontier too wide for one integer', () => {
    expect(answer(day, 2, field(8, 8))).toBe('64');
  });

  it('sweeps a long field along its length, whichever way it lies', () => {
    expect([answer(day, 2, field(60, 5)), answer(day, 2, field(5, 60))]).toEqual(['301', '301']);
  });

  it('does not search a field that has only one door', () => {
    const text = field(40, 40, (x, y) => ((x === 1 && y !== 9 && y < 39) || (y === 38 && x > 0) ? '#' : '.'));
    expect(answers(day, text, { work: 0 })).toEqual(['80', '80']);
  });

  it('recovers a legal walk of the longest length', () => {
    for (let seed = 0; seed < 60; seed++) {
      const text = generateInput(generator, seed, 'tricky');
      answers(day, text).forEach((steps, index) => {
        if (steps !== 'none') expect(stepsOfLegalWalk(text, index + 1)).toBe(steps);
      });
    }
  });
});

describe('limits', () => {
  it('gives up at the work limit, in either sweep', () => {
    expect(answers(day, field(5, 5), { work: 100 })).toEqual(['limit', 'limit']);
    expect(answers(day, field(30, 30), { work: 10_000 })).toEqual(['limit', 'limit']);
  });

  it('counts the search of a small knot as work', () => {
    const text = field(4, 3, (x, y) => (x === 1 && y === 1 ? '>' : '.'));
    expect(answer(day, 1, text, { work: 20 })).toBe('limit');
  });

  it('gives up before the states fill the memory', () => {
    expect(() => day.part2(parse(field(80, 80)), {}, new Work())).toThrow('the memory limit');
  });

  it('gives up on too many junctions', () => {
    const text = field(501, 501);
    expect(() => day.part2(parse(text), {}, new Work())).toThrow('the map has over 250000 junctions');
  });
});

it.each([
  ['#.# #x# #.#', '2:2: expected a tile (#, ., ^, >, v, <), found "x"'],
  ['### #.# #.#', '1:1: expected an opening in the top row, found none'],
  ['#.# #.# ###', '3:1: expected an opening in the bottom row, found none'],
  ['#.v #.# #.#', '1:3: expected only one opening in the top row, found a second'],
  ['#.# #.# ..#', '3:2: expected only one opening in the bottom row, found a second'],
  ['#.# #.## #.#', '2:4: expected the end of the line, as the first row has 3 cells, found "#"'],
])('refuses %s', (rows, message) => {
  expect(refusal(day, map(rows))).toBe(message);
});

it('takes generated maps of any scale as typical, but not with a slope missing or a dead end', () => {
  for (const scale of [0.001, 0.02, 0.05, 0.3]) {
    const text = generateInput(generator, 3, scale).trimEnd();
    const variants = [text, text.replace('>', '.'), text.replace('...', '.#.')];
    expect(variants.map((one) => shrinker.isTypical(one.split('\n')))).toEqual([true, false, false]);
  }
});

describe('the explanation', () => {
  const parts = (rows) => explain(day, explainer, map(rows)).parts;
  const block = ({ blocks }, kind) => blocks.find((one) => one.kind === kind);

  it('draws the walk, and lists its corridors', () => {
    const [part1, part2] = parts('.## v.. .#. ... .##');
    expect(block(part1, 'grid').rows).toEqual(['A██', 'B..', '│█.', 'C..', 'D██']);
    expect(block(part2, 'grid').rows).toEqual(['A██', 'B─┐', '.█│', 'C─┘', 'D██']);
    expect(block(part2, 'table').rows[1].map(cellText)).toEqual([
      'B row 2, column 1',
      'C row 4, column 1',
      'climbed',
      '7',
      '6',
    ]);
    expect(block(part2, 'graph').edges.filter(({ tone }) => tone === 'muted')).toMatchObject([
      { label: '2' },
    ]);
    expect(part2.remark).toBe('the longest walk goes against 1 slope');
  });

  it('tells the steps to each tile of the walk, and lists only the kinds of tile that it draws', () => {
    const { details, legend } = block(parts('. . .')[0], 'grid');
    expect(details.flat()).toEqual([
      'A, reached after 0 steps',
      'reached after 1 step',
      'B, reached after 2 steps',
    ]);
    expect(legend.map(({ label }) => label).filter(Boolean)).toEqual(['the walk', 'junction, start or end']);
  });

  it('shows how far a walk gets when there is no way through', () => {
    expect(block(parts('. ^ .')[0], 'grid').rows).toEqual(['O', '^', '.']);
  });

  it('says whether a walk could meet itself', () => {
    const [part1, part2] = parts(generateInput(generator, 1, 0.01));
    expect(block(part1, 'method').text).toContain('No way leads back');
    expect(block(part2, 'method').text).toContain('Corridors form loops');
  });
});
