import {
  counted,
  defineExplainer,
  method,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import day, { settle } from './index';
import { letterOf, sideViews } from './side-views';
import type { Snapshot } from './snapshot';
import { fallingWith, stackOf, type SettledBrick } from './stack';

const MOST_LISTED = 3;
const COLUMNS = ['Brick', 'Settled at', 'Rests on'];

function settled({ model, params }: Working<Snapshot, 'work'>): SettledBrick[] {
  return stackOf(model, settle(model, params.work));
}

function nameOf(brick: SettledBrick): string {
  return `${brick.number}${letterOf(brick)}`;
}

/** The first few names of `count` bricks. */
function listed(bricks: readonly SettledBrick[], count = bricks.length): string {
  const names = bricks.slice(0, MOST_LISTED).map(nameOf).join(' ');
  return count > MOST_LISTED ? `${names} +${count - MOST_LISTED}` : names;
}

function brickTable(
  stack: readonly SettledBrick[],
  last: string,
  score: (brick: SettledBrick) => Cell,
): Block[] {
  const rows = stack.map((brick) => [
    nameOf(brick),
    `${brick.low.join()}~${brick.high.join()}`,
    brick.restsOn ? listed(brick.restsOn) || toned('ground', 'muted') : '?',
    listed(fallingWith(brick, MOST_LISTED), brick.falls),
    score(brick),
  ]);
  const columns = [...COLUMNS, 'Falling without it', last];
  const table: Block = { kind: 'table', title: 'The bricks, as they land', columns, rows, total: 'sum' };
  if (stack.every((brick) => brick.restsOn)) return [table];
  return [table, text('The levels are too crowded to list what the bricks marked ? rest on.')];
}

function howSettled({ mapped }: Snapshot): Block {
  return mapped
    ? method(
        true,
        `The floor has only ${counted(mapped.cells, 'cell')}, so a height map tells where a brick lands.`,
      )
    : method(
        false,
        'The bricks are too long or far apart for a height map, so a tree of footprints is searched.',
      );
}

function mostNeeded(stack: readonly SettledBrick[]): SettledBrick {
  return stack.reduce((best, brick) => (brick.falls > best.falls ? brick : best));
}

function collapse(stack: readonly SettledBrick[]): Block[] {
  const removed = mostNeeded(stack);
  if (removed.falls === 0) return [];
  const falling = new Set(fallingWith(removed));
  return sideViews(
    stack,
    `Without ${nameOf(removed)}, which drops the most`,
    [
      { tone: 'muted', label: 'stays', symbols: 'abc' },
      { tone: 'main', label: 'falls', symbols: 'ABC' },
      { tone: 'bad', label: 'removed', symbols: '█' },
    ],
    (brick) => {
      if (brick === removed) return ['█', 2];
      return falling.has(brick) ? [letterOf(brick), 1] : [letterOf(brick).toLowerCase(), 0];
    },
    removed.high[2],
  );
}

export default defineExplainer(day, {
  part1(working) {
    const stack = settled(working);
    return [
      text(
        'The bricks land lowest first. One is safe to remove unless another rests on it alone. ' +
          'Each is named by its number in the file and its letter in the drawing.',
      ),
      howSettled(working.model),
      ...sideViews(
        stack,
        'The settled stack',
        [
          { tone: 'good', label: 'safe', symbols: 'abc' },
          { tone: 'main', label: 'needed (drawn in front)', symbols: 'ABC' },
        ],
        (brick) => (brick.falls === 0 ? [letterOf(brick).toLowerCase(), 0] : [letterOf(brick), 1]),
      ),
      ...brickTable(stack, 'Safe', ({ falls }) => (falls === 0 ? toned(1, 'good') : toned(0, 'muted'))),
    ];
  },
  part2(working) {
    const stack = settled(working);
    return [
      text(
        'A brick falls once all that it rests on have been removed or have fallen. The removed one does not count.',
      ),
      ...collapse(stack),
      ...brickTable(stack, 'Falls', ({ falls }) => String(falls)),
    ];
  },
  remark(working) {
    const stack = settled(working);
    const bridge = stack.find(({ restsOn = [] }) => restsOn.length > 1);
    if (bridge?.restsOn) {
      const piers = bridge.restsOn.map(({ number }) => number).join(' and ');
      return `brick ${bridge.number} rests on bricks ${piers}, and falls only if they all go`;
    }
    const { number, falls } = mostNeeded(stack);
    return falls > 0
      ? `removing brick ${number} drops ${counted(falls, 'other')}`
      : 'every brick lands on the ground';
  },
});
