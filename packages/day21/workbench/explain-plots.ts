/** The reached plots, on a map and by distance. */
import { counted, paintGrid, toned, type Cell, type GridBlock, type TableBlock } from '@aoc/core/explain';
import { ROCK, type Garden } from './garden';
import { Survey, UNREACHED } from './survey';
import type { OnLayer } from './walk';

const MOST_MAPPED_STEPS = 100;
const MOST_SURVEYED_CELLS = 2 ** 22;
const MOST_LISTED_DISTANCES = 10_000;

const LEGEND: GridBlock['legend'] = [
  { symbols: 'S', tone: 'main', label: 'start' },
  { symbols: 'O', tone: 'good', label: 'a walk ends here' },
  { symbols: '·', tone: 'muted', label: 'wrong parity' },
  { symbols: '-', tone: 'muted', label: 'too far' },
  { symbols: 'x', tone: 'bad', label: 'cut off' },
  { symbols: '#', tone: 'plain', label: 'rock' },
];

const wrap = (at: number, size: number): number => ((at % size) + size) % size;

interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function mapOf(survey: Survey, steps: bigint, { left, top, width, height }: Window): GridBlock {
  const { grid, start } = survey.garden;
  const origin = survey.corner({ x: 0, y: 0 });
  const [most, parity] = [Number(steps), Number(steps & 1n)];
  const symbolAt = (x: number, y: number): string => {
    if (grid.at(wrap(x, grid.width), wrap(y, grid.height)) === ROCK) return '#';
    const distance = survey.distances[origin + y * survey.stride + x];
    if (distance === 0) return 'S';
    // In the endless garden, a way round may lie outside the survey.
    if (distance >= UNREACHED && survey.radius === 0) return 'x';
    if (distance > most) return '-';
    return distance % 2 === parity ? 'O' : '·';
  };
  return {
    ...paintGrid(width, height, (x, y) => {
      const symbol = symbolAt(left + x, top + y);
      return [symbol, LEGEND.findIndex(({ symbols }) => symbols === symbol)];
    }),
    title: `After ${counted(steps, 'step')}`,
    legend: LEGEND,
    focus: [grid.x(start) - left, grid.y(start) - top],
  };
}

export function gridMap(garden: Garden, steps: bigint): GridBlock {
  const { width, height } = garden.grid;
  return mapOf(new Survey(garden, 0), steps, { left: 0, top: 0, width, height });
}

/** None if the walk is too long to draw. */
export function endlessMap(garden: Garden, steps: bigint): GridBlock[] {
  const { grid, start } = garden;
  const reach = Number(steps);
  const radius = Math.max(1, Math.ceil(reach / Math.min(grid.width, grid.height)));
  if (reach > MOST_MAPPED_STEPS || (2 * radius + 1) ** 2 * grid.width * grid.height > MOST_SURVEYED_CELLS)
    return [];
  const [left, top, side] = [grid.x(start) - reach, grid.y(start) - reach, 2 * reach + 1];
  return [mapOf(new Survey(garden, radius), steps, { left, top, width: side, height: side })];
}

/** Runs a walk, and lists its layers. `ranOut` is whether it found every plot before its steps were spent. */
export function byDistance(
  steps: bigint,
  walk: (onLayer: OnLayer) => void,
): { table: TableBlock; ranOut: boolean } {
  const parity = Number(steps & 1n);
  const rows: Cell[][] = [];
  const endings = [0, 0];
  const unlisted = [0, 0];
  let distance = 0;
  let ranOut = false;
  const onLayer = (plots: number): void => {
    ranOut = plots === 0;
    if (ranOut) return;
    const side = distance % 2;
    endings[side] += plots;
    if (distance > MOST_LISTED_DISTANCES) unlisted[side] += plots;
    else
      rows.push([
        String(distance),
        String(plots),
        String(endings[side]),
        side === parity ? String(plots) : '',
      ]);
    distance++;
  };
  onLayer(1);
  walk(onLayer);
  if (ranOut && distance === 1) rows[0] = ['0', '1', '1', toned(0, 'bad')];
  if (rows.length < distance) {
    rows.push([
      `${rows.length} to ${distance - 1}`,
      String(unlisted[0] + unlisted[1]),
      '',
      String(unlisted[parity]),
    ]);
  }
  const columns = ['Distance', 'New plots', 'Answer for that many steps', 'Counted'];
  return { table: { kind: 'table', columns, rows, total: 'sum' }, ranOut };
}
