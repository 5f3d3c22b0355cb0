import { point, times, type FlatGrid, type Point } from '@aoc/core';
import {
  cellText,
  defineExplainer,
  placed,
  recordLines,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import { bestEntry } from '../src/best-entry';
import { countEntries, entryAt, Tile } from '../src/contraption';
import day from '../src/index';
import { beamFilm, litCells } from './beam-film';
import { litFromEveryEntry } from './every-entry';

/** By the beam's heading. */
const EDGES = ['bottom', 'left', 'top', 'right'];

const edgeOf = (grid: FlatGrid, entry: number): string => EDGES[entryAt(grid, entry).heading];

function firstTile(grid: FlatGrid, entry: number): Point {
  const { cell, heading } = entryAt(grid, entry);
  return grid.pointAt(cell + grid.steps[heading]);
}

function entryName(grid: FlatGrid, entry: number): string {
  const { x, y } = firstTile(grid, entry);
  return `${entry < 2 * grid.height ? `row ${y + 1}` : `column ${x + 1}`} from the ${edgeOf(grid, entry)}`;
}

function drawing(grid: FlatGrid, entry: number): Block {
  return beamFilm(grid, entryAt(grid, entry), `The beam into ${entryName(grid, entry)}`);
}

function litByRow({ model: grid, input }: Working<FlatGrid, never>): Block {
  const isLit = litCells(grid, entryAt(grid, 0));
  function* rows(): Iterable<Cell[]> {
    for (let y = 0; y < grid.height; y++) {
      const lit = times(grid.width, (x) => x).filter((x) => isLit[grid.index(x, y)] !== 0);
      const ends = [lit.at(0), lit.at(-1)].map((x) => (x === undefined ? '' : placed(point(x, y))));
      yield [String(y + 1), ...ends, String(lit.length)];
    }
  }
  const columns = ['Row', 'First lit tile', 'Last lit tile', 'Tiles lit'];
  return { ...tabulate(rows()), columns, lines: recordLines(input), total: 'sum' };
}

function litByEntry({ model: grid, input, work }: Working<FlatGrid, never>, best: number): Block {
  function* rows(): Iterable<Cell[]> {
    for (const [entry, lit] of litFromEveryEntry(grid, work).entries()) {
      const tile = placed(firstTile(grid, entry));
      // Only the best entry's beam is drawn, so only its row leads to the picture.
      yield entry === best
        ? [tile, edgeOf(grid, entry), toned(lit, 'good')]
        : [cellText(tile), edgeOf(grid, entry), String(lit)];
    }
  }
  const columns = ['First tile', 'From the', 'Tiles lit'];
  const alsoLines = times(countEntries(grid), (entry) => [input.skippedLines + 1 + firstTile(grid, entry).y]);
  return { ...tabulate(rows()), title: 'Tiles lit from each entry', columns, alsoLines, total: 'max' };
}

export default defineExplainer(day, {
  part1: (working) => [
    text(
      'The beam enters the top left tile from the left, and that tile already acts on it. A mirror turns it. ' +
        'A splitter hit on its flat side sends it out of both ends, and one hit on an end lets it pass. ' +
        'A tile is lit (energized) if any beam crosses it, and counts once. Rows and columns count from 1.',
    ),
    drawing(working.model, 0),
    litByRow(working),
  ],
  part2(working) {
    const { model, work } = working;
    const { entry } = bestEntry(model, work);
    return [
      text(
        `There are ${countEntries(model)} ways in, two of them at each corner, and each starts with every tile dark. ` +
          `None lights more than the one into ${entryName(model, entry)}.`,
      ),
      drawing(model, entry),
      litByEntry(working, entry),
    ];
  },
  remark({ model, work }, part) {
    if (part === 2) return `the best beam enters ${entryName(model, bestEntry(model, work).entry)}`;
    const first: Tile = model.at(0, 0);
    return first === Tile.Empty || first === Tile.Dash ? undefined : 'the very first tile turns the beam';
  },
});
