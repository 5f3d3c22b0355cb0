import type { Input } from '@aoc/core';
import {
  counted,
  defineExplainer,
  method,
  recordLines,
  text,
  toned,
  type Block,
  type Cell,
} from '@aoc/core/explain';
import { smallFloor } from '../src/floor';
import day, { type Snapshot } from '../src/index';
import { slicesOf, type Look, type Slices } from './slices';
import {
  fallingWith,
  letterOf,
  lineOf,
  listed,
  MOST_LISTED,
  nameOf,
  stackOf,
  type SettledBrick,
} from './stack';

const smallLetterOf = (brick: SettledBrick): string => letterOf(brick).toLowerCase();

const SAFE: Look = { tone: 'good', label: 'safe to remove', symbols: 'abc', character: smallLetterOf };
const NEEDED: Look = {
  tone: 'third',
  label: 'not safe: the only support of another',
  symbols: 'ABC',
  character: letterOf,
};
const STAYS: Look = { tone: 'second', label: 'stays', symbols: 'abc', character: smallLetterOf };
const FALLS: Look = { tone: 'main', label: 'falls', symbols: 'ABC', character: letterOf };
const REMOVED: Look = { tone: 'bad', label: 'removed', symbols: '█', character: () => '█' };

function mostNeeded(stack: readonly SettledBrick[]): SettledBrick {
  return stack.reduce((best, brick) => (brick.falls > best.falls ? brick : best));
}

/** It comes first in each part, as a row leads there, and must find its brick with that row's verdict. */
function settled(stack: readonly SettledBrick[]): Slices {
  return slicesOf(stack, 'The settled stack', ({ falls }) => (falls === 0 ? SAFE : NEEDED));
}

function brickTable(
  stack: readonly SettledBrick[],
  input: Input,
  slices: Slices,
  lastColumn: string,
  score: (brick: SettledBrick) => Cell,
): Block {
  const lines = recordLines(input);
  return {
    kind: 'table',
    title: 'The bricks, as they land',
    columns: ['Brick', 'Settled at', 'Rests on', 'Would fall without it', lastColumn],
    rows: stack.map((brick) => [
      [{ text: nameOf(brick), tone: 'plain', place: slices.placeOf(brick) }],
      lineOf([brick.low, brick.high]),
      listed(brick.restsOn()) || toned('ground', 'muted'),
      listed(fallingWith(brick, MOST_LISTED), brick.falls),
      score(brick),
    ]),
    lines: stack.map(({ number }) => lines[number - 1]),
    total: 'sum',
  };
}

function howSettled({ bricks }: Snapshot): Block {
  const floor = smallFloor(bricks);
  if (!floor)
    return method(
      false,
      'The bricks are too long or far apart to go cube by cube, so their ends are compared.',
    );
  const cells = counted(floor.area, 'cell');
  return method(true, `The floor has only ${cells}, so the height over each cell tells where a brick lands.`);
}

export default defineExplainer(day, {
  part1({ model, input }) {
    const stack = stackOf(model);
    const slices = settled(stack);
    return [
      text(
        'The bricks land lowest first. One is safe to remove unless it is the only support of another. ' +
          'The third brick in the file is named 3C, and drawn as C or c; after Z the letters start again. A brick that lies along y shows in several slices.',
      ),
      howSettled(model),
      ...slices.blocks,
      brickTable(stack, input, slices, 'Safe', ({ falls }) =>
        falls === 0 ? toned(1, 'good') : toned(0, 'muted'),
      ),
    ];
  },
  part2({ model, input }) {
    const stack = stackOf(model);
    const removed = mostNeeded(stack);
    const falling = new Set(fallingWith(removed));
    const lookOf = (brick: SettledBrick): Look =>
      brick === removed ? REMOVED : falling.has(brick) ? FALLS : STAYS;
    const slices = settled(stack);
    const without = slicesOf(stack, `Without ${nameOf(removed)}`, lookOf, removed);
    return [
      text(
        'A brick falls once all that it rests on have been removed or have fallen. The removed one does not count. ' +
          `The second drawing shows the removal that makes the most fall: without ${nameOf(removed)}, ${counted(removed.falls, 'brick falls', 'bricks fall')}.`,
      ),
      ...slices.blocks,
      ...without.blocks.filter(({ kind }) => kind === 'grid'),
      brickTable(stack, input, slices, 'Falls', ({ falls }) => String(falls)),
    ];
  },
  remark({ model }) {
    const stack = stackOf(model);
    const bridge = stack.find((brick) => brick.restsOn().length > 1);
    if (bridge) {
      const piers = bridge
        .restsOn()
        .map(({ number }) => number)
        .join(' and ');
      return `brick ${bridge.number} rests on bricks ${piers}, and falls only if they all go`;
    }
    const { number, falls } = mostNeeded(stack);
    return falls > 0
      ? `removing brick ${number} drops ${counted(falls, 'other')}`
      : 'every brick lands on the ground';
  },
});
