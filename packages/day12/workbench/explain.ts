import { times, type Exact } from '@aoc/core';
import {
  counted,
  defineExplainer,
  recordLines,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Span,
  type Working,
} from '@aoc/core/explain';
import day from '../src/index';
import type { Row } from '../src/rows';
import { listArrangements } from './arrangements';
import { countEach } from './counts';

/** A row is drawn if it can be checked by eye: it has few arrangements, and is short even when unfolded. */
const FEW = 8;
const SHORT = 128;
/** A longer drawing goes on below, so as to fit a terminal. */
const BAND_WIDTH = 70;

interface CountedRow extends Row {
  readonly line: number;
  readonly count: Exact;
}

function countRows({ model, input, work }: Working<Row[], 'unfold'>, copies: number): CountedRow[] {
  const counts = countEach(model, copies, work);
  const lines = recordLines(input);
  return model.map(({ springs, groups, slack }, index) => ({
    springs,
    groups,
    slack,
    line: lines[index],
    count: counts[index],
  }));
}

const linesOf = (rows: readonly CountedRow[]): number[] => rows.map(({ line }) => line);

function hasFew({ count }: CountedRow): boolean {
  return count > 0 && count <= FEW;
}

function isDrawable(row: CountedRow, copies: number): boolean {
  return hasFew(row) && (row.springs.length + 1) * copies - 1 <= SHORT;
}

function unfolded(row: CountedRow, copies: number): [springs: string, groups: number[]] {
  return [times(copies, () => row.springs).join('?'), times(copies, () => row.groups).flat()];
}

/** What was "?" stands out from what was given. */
function highlighted(arrangement: string, springs: string): Span[] {
  return [...springs.matchAll(/\?+|[.#]+/g)].map(({ 0: run, index }) => ({
    text: arrangement.slice(index, index + run.length),
    tone: run[0] === '?' ? 'main' : 'plain',
  }));
}

/** The pattern with its arrangements below it, in bands of whole copies where they fit. */
function drawing(row: CountedRow, copies: number): Cell {
  const [springs, groups] = unfolded(row, copies);
  const arrangements = listArrangements(springs, groups);
  const period = row.springs.length + 1;
  const width = BAND_WIDTH - (period > BAND_WIDTH ? 0 : BAND_WIDTH % period);
  const spans: Span[] = [];
  for (let start = 0; start < springs.length; start += width) {
    const band = springs.slice(start, start + width);
    spans.push(...toned(start === 0 ? band : `\n… continued\n${band}`, 'muted'));
    for (const arrangement of arrangements)
      spans.push(...toned('\n', 'plain'), ...highlighted(arrangement.slice(start), band));
  }
  return spans;
}

function fewArrangements(rows: readonly CountedRow[], copies: number): Block[] {
  const drawn = rows.filter((row) => isDrawable(row, copies));
  const leftOut = rows.filter(hasFew).length - drawn.length;
  // An unfolded row needs the whole width.
  const withGroups = copies === 1;
  function* drawings(): Iterable<Cell[]> {
    for (const row of drawn) yield [...(withGroups ? [row.groups.join()] : []), drawing(row, copies)];
  }

  const blocks: Block[] = [];
  if (drawn.length > 0) {
    blocks.push({
      ...tabulate(drawings()),
      title: `Rows with 1 to ${FEW} arrangements`,
      columns: [...(withGroups ? ['Groups'] : []), 'Springs, then each arrangement'],
      lines: linesOf(drawn),
    });
  }
  if (leftOut > 0)
    blocks.push(
      text(`Not drawn: ${counted(leftOut, 'row')} with few arrangements but over ${SHORT} springs.`),
    );
  return blocks;
}

function countCell({ count }: CountedRow): Cell {
  return count > 0 ? String(count) : toned(0, 'bad');
}

function remarkOnRow(row: CountedRow, alone: Exact, copies: number): string | undefined {
  if (row.count >= 2 ** 31)
    return `the row has ${row.count} arrangements, too many for a signed 32-bit integer`;
  const long = row.groups.find((length) => length >= 10);
  if (long !== undefined) return `the group of ${long} has more than one digit`;
  if (copies === 1 && isDrawable(row, 1) && row.count <= 3) {
    const listed = listArrangements(...unfolded(row, 1)).map((arrangement) => `"${arrangement}"`);
    return `the row can only be ${listed.join(' or ')}`;
  }
  const apart = Number(alone) ** copies;
  if (row.count <= apart) return undefined;
  return `the copies have ${counted(apart, 'arrangement')} if kept apart, and ${row.count} when joined by "?"`;
}

export default defineExplainer(day, {
  part1(working) {
    const rows = countRows(working, 1);
    return [
      text(
        'An arrangement turns each "?" into "." or "#" so that the runs of "#" are exactly the groups, in order.',
      ),
      {
        kind: 'table',
        columns: ['Springs', 'Groups', 'Arrangements'],
        rows: rows.map((row) => [row.springs, row.groups.join(), countCell(row)]),
        lines: linesOf(rows),
        total: 'sum',
      },
      ...fewArrangements(rows, 1),
    ];
  },
  part2(working) {
    const { unfold } = working.params;
    const alone = countEach(working.model, 1, working.work);
    const rows = countRows(working, Number(unfold));
    return [
      text(
        `Each row becomes ${counted(unfold, 'copy', 'copies')} of its springs, joined by "?", and as many of its ` +
          'groups. Groups may cover a join or move into another copy, so the count need not be a power of the folded one.',
      ),
      {
        kind: 'table',
        columns: ['Springs', 'Groups', 'Folded', 'Unfolded'],
        rows: rows.map((row, index) => [
          row.springs,
          row.groups.join(),
          toned(alone[index], 'muted'),
          countCell(row),
        ]),
        lines: linesOf(rows),
        total: 'sum',
      },
      ...fewArrangements(rows, Number(unfold)),
    ];
  },
  remark(working, part) {
    const { model, params, answer } = working;
    if (model.length > 3 || answer === null) return undefined;
    const copies = part === 1 ? 1 : Number(params.unfold);
    const rows = countRows(working, copies);
    if (rows.length === 1) return remarkOnRow(rows[0], countEach(model, 1)[0], copies);
    const sum = `counted separately, the rows have ${rows.map(({ count }) => count).join(' + ')} arrangements`;
    return Number(answer) >= 2 ** 31 ? `${sum}, too many for a signed 32-bit integer` : sum;
  },
});
