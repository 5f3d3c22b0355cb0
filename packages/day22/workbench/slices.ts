/** The stack, cut into one slice for each y. The slices stand side by side, so no brick hides another. */
import { maxOf, minOf, ValueMap } from '@aoc/core';
import { paintGrid, text, type Block, type Position, type Tone } from '@aoc/core/explain';
import { nameOf, type SettledBrick } from './stack';

/** Every cube that is drawn gets a tile, and one brick may have 10^15. */
const WIDEST = 600;
const MOST_LEVELS = 400;

/** A kind of brick, and how it is drawn. */
export interface Look {
  readonly tone: Tone;
  readonly label: string;
  readonly symbols: string;
  character(brick: SettledBrick): string;
}

export interface Slices {
  readonly blocks: readonly Block[];
  /** The tile of a brick's lowest corner, if that is drawn. */
  placeOf(brick: SettledBrick): Position | undefined;
}

const AIR = { tone: 'plain', label: '', symbols: ' ' } as const;
const DIVIDER = { tone: 'muted', label: 'between two slices', symbols: '│' } as const;
const GROUND = { tone: 'muted', label: 'ground', symbols: '=' } as const;

export function slicesOf(
  stack: readonly SettledBrick[],
  title: string,
  lookOf: (brick: SettledBrick) => Look,
  focus = stack[0],
): Slices {
  const [left, front] = [minOf(stack, ({ low }) => low.x), minOf(stack, ({ low }) => low.y)];
  const [right, back] = [maxOf(stack, ({ high }) => high.x), maxOf(stack, ({ high }) => high.y)];
  const top = maxOf(stack, ({ high }) => high.z);
  // A divider follows each slice but the last.
  const pitch = right - left + 2;
  const [width, levels] = [pitch * (back - front + 1) - 1, Math.min(top, MOST_LEVELS)];
  if (width > WIDEST) return { blocks: [text('The stack is too wide to draw.')], placeOf: () => undefined };

  const place = (x: number, y: number, z: number): Position => [(y - front) * pitch + (x - left), levels - z];
  const cubes = new ValueMap<Position, { brick: SettledBrick; x: number; y: number }>();
  for (const brick of stack) {
    const { low, high } = brick;
    for (let z = low.z; z <= Math.min(levels, high.z); z++)
      for (let y = low.y; y <= high.y; y++)
        for (let x = low.x; x <= high.x; x++) cubes.set(place(x, y, z), { brick, x, y });
  }
  const kinds = [...new Set(stack.map(lookOf)), GROUND, DIVIDER, AIR];
  // The ground under a slice gives its y, if there is room.
  const groundAt = (column: number): string => {
    const label = `y${front + Math.floor(column / pitch)}`;
    return (label.length < pitch - 1 && label[column % pitch]) || GROUND.symbols;
  };
  const tiles = paintGrid(width, levels + 1, (column, row) => {
    const cube = cubes.get([column, row]);
    if (column % pitch === pitch - 1) return [DIVIDER.symbols, kinds.indexOf(DIVIDER)];
    if (row === levels) return [groundAt(column), kinds.indexOf(GROUND)];
    if (!cube) return [AIR.symbols, kinds.indexOf(AIR)];
    const look = lookOf(cube.brick);
    return [
      look.character(cube.brick),
      kinds.indexOf(look),
      `brick ${nameOf(cube.brick)}, at x ${cube.x}, y ${cube.y}; ${cube.brick.falls} would fall without it`,
    ];
  });
  const picture: Block = {
    ...tiles,
    title: `${title}, in one slice for each y from ${front} to ${back}, with x running across`,
    legend: kinds.map(({ tone, label, symbols }) => ({ tone, label, symbols })),
    axes: { x: 'picture column', y: 'z', origin: [1, levels], yRises: true },
    focus: place(focus.low.x, focus.low.y, Math.min(levels, focus.low.z)),
  };
  return {
    blocks: [picture, ...(top > levels ? [text(`Only the lowest ${levels} levels are drawn.`)] : [])],
    placeOf: ({ low }) => (low.z > levels ? undefined : place(low.x, low.y, low.z)),
  };
}
