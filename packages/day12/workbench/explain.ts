import { times, unsignedInts, type Exact } from '@aoc/core';
import { counted, defineExplainer, text, toned, type Block, type Cell, type Span } from '@aoc/core/explain';
import { listArrangements } from './arrangements';
import { countEach } from './counts';
import day from '../src/index';
import type { Records } from '../src/rows';

/** A row is drawn if it has this many arrangements at most, and is no longer than this when unfolded. */
const FEW = 8;
const LONGEST_DRAWN = 128;
const MOST_DRAWN = 1000;
/** A longer drawing goes on below, so as to fit a terminal. */
const BAND_WIDTH = 70;

interface CountedRow {
  readonly line: number;
  readonly springs: string;
  /** As written, even if they do not fit. */
  readonly groups: readonly number[];
  readonly count: Exact;
}

function countRows({ input, rows }: Records, copies: bigint, limit: bigint): CountedRow[] {
  const counts = countEach(input, copies, limit);
  const { records } = input;
  return Array.from(rows, ({ length }, index) => ({
    line: records[index].line,
    springs: records[index].text.slice(0, length),
    groups: unsignedInts(records[index].text),
    count: counts[index],
  }));
}

const linesOf = (rows: readonly CountedRow[]): number[] => rows.map(({ line }) => line);

function hasFew({ count }: CountedRow): boolean {
  return count > 0 && count <= FEW;
}

function isDrawable(row: CountedRow, copies: number): boolean {
  return hasFew(row) && (row.springs.length + 1) * copies - 1 <= LONGEST_DRAWN;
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
  const drawn = rows.filter((row) => isDrawable(row, copies)).slice(0, MOST_DRAWN);
  const leftOut = rows.filter(hasFew).length - drawn.length;
  const blocks: Block[] = [];
  if (drawn.length > 0) {
    // An unfolded row needs the whole width.
    const withGroups = copies === 1;
    blocks.push({
      kind: 'table',
      title: `Rows with 1 to ${FEW} arrangements`,
      columns: [...(withGroups ? ['Groups'] : []), 'Springs, then each arrangement'],
      rows: drawn.map((row) => [...(withGroups ? [row.groups.join()] : []), drawing(row, copies)]),
      lines: linesOf(drawn),
    });
  }
  if (leftOut > 0) {
    blocks.push(
      text(
        `Not drawn: ${counted(leftOut, 'row')} with few arrangements. ` +
          `Drawings stop at ${LONGEST_DRAWN} springs a row and at ${MOST_DRAWN} rows.`,
      ),
    );
  }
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
  part1({ model, params }) {
    const rows = countRows(model, 1n, params.work);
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
  part2({ model, params: { unfold, work } }) {
    const alone = countRows(model, 1n, work);
    const rows = countRows(model, unfold, work);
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
          toned(alone[index].count, 'muted'),
          countCell(row),
        ]),
        lines: linesOf(rows),
        total: 'sum',
      },
      ...fewArrangements(rows, Number(unfold)),
    ];
  },
  remark({ model, params: { unfold, work }, answer }, part) {
    if (model.input.records.length > 3 || answer === null) return undefined;
    const copies = part === 1 ? 1n : unfold;
    const rows = countRows(model, copies, work);
    if (rows.length === 1) return remarkOnRow(rows[0], countRows(model, 1n, work)[0].count, Number(copies));
    const sum = `counted separately, the rows have ${rows.map(({ count }) => count).join(' + ')} arrangements`;
    return Number(answer) >= 2 ** 31 ? `${sum}, too many for a signed 32-bit integer` : sum;
  },
});
