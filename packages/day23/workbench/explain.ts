import { sum, type FlatGrid } from '@aoc/core';
import {
  counted,
  defineExplainer,
  method,
  placed,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import { longestDownhill } from '../src/downhill';
import day from '../src/index';
import { mayLeave, type TrailMap } from '../src/map';
import { withoutSlopes, type Network } from '../src/network';
import { traceNetwork } from '../src/trace';
import { corridorGraph, lettersOf, reachMap, walkMap, type Letters, type Slopes } from './explain-map';
import { longestWalk, type Leg } from './walk';

const RULES: Readonly<Record<Slopes, string>> = {
  slippery: 'The step after a slope must go the way that it points.',
  dry: 'Slopes count as path.',
};

function aboutCycles(network: Network): Block {
  if (network.corridors.length <= 1) return method(true, 'There is only one way through.');
  return longestDownhill(network) !== undefined
    ? method(
        true,
        'No way leads back to a junction already passed, so it is enough to keep the most steps to each one.',
      )
    : method(
        false,
        'Corridors form loops, so the longest way to a junction may block the way on. It matters which junctions a walk has used.',
      );
}

/** How many slopes a leg leaves in another direction than theirs. */
function slopesClimbed(grid: FlatGrid, leg: Leg): number {
  const climbs = (tile: number, step: number): boolean =>
    !mayLeave(grid, tile, grid.steps.indexOf(leg[step + 1] - tile));
  return leg.subarray(0, -1).filter(climbs).length;
}

function corridorTable(grid: FlatGrid, legs: readonly Leg[], letters: Letters, firstLine: number): Block {
  const junction = (tile: number): Cell => [
    ...(letters.has(tile) ? toned(`${letters.get(tile)} `, 'second') : []),
    ...placed(grid.pointAt(tile)),
  ];
  const isUphill = legs.map((leg) => slopesClimbed(grid, leg) > 0);
  const climbs = isUphill.includes(true);
  function* rows(): Iterable<Cell[]> {
    let steps = 0;
    for (const [index, leg] of legs.entries()) {
      yield [
        junction(leg[0]),
        junction(leg[leg.length - 1]),
        ...(climbs ? [isUphill[index] ? 'climbed' : ''] : []),
        String((steps += leg.length - 1)),
        String(leg.length - 1),
      ];
    }
  }
  return {
    ...tabulate(rows()),
    title: 'The corridors walked',
    columns: ['From', 'To', ...(climbs ? ['Slopes'] : []), 'So far', 'Steps'],
    alsoLines: legs.map((leg) => [...new Set(Array.from(leg, (tile) => firstLine + grid.y(tile)))]),
    total: 'sum',
  };
}

function explainWalk({ model: map, input, work, answer }: Working<TrailMap, never>, slopes: Slopes): Block[] {
  if (answer === null)
    return [text(`${RULES[slopes]} No walk from the top reaches the bottom row.`), reachMap(map, slopes)];
  const network = slopes === 'dry' ? withoutSlopes(traceNetwork(map)) : traceNetwork(map);
  const legs = longestWalk(network, work);
  const letters = lettersOf(network);
  return [
    text(
      `${RULES[slopes]} A walk has a choice only at a junction, where three or four corridors meet. This longest ` +
        `walk takes ${legs.length} of ${counted(network.corridors.length, 'corridor')}; others may be as long.`,
    ),
    aboutCycles(network),
    walkMap(map, legs, letters),
    ...(letters.size > 1 ? [corridorGraph(network, legs, letters)] : []),
    corridorTable(map.grid, legs, letters, input.skippedLines + 1),
  ];
}

export default defineExplainer(day, {
  part1: (working) => explainWalk(working, 'slippery'),
  part2: (working) => explainWalk(working, 'dry'),
  remark({ model: map, work, answer }, part) {
    if (answer === null) return undefined;
    const legs = part === 2 ? longestWalk(withoutSlopes(traceNetwork(map)), work) : [];
    const climbed = sum(legs.map((leg) => slopesClimbed(map.grid, leg)));
    if (climbed > 0) return `the longest walk goes against ${counted(climbed, 'slope')}`;
    return `the longest walk takes ${counted(Number(answer), 'step')}, over ${counted(Number(answer) + 1, 'tile')}`;
  },
});
