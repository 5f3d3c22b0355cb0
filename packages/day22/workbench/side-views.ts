/** The stack as seen from the front and from the side. A tall one is cut into columns that stand side by side. */
import { maxOf, minOf, sortedBy, times } from '@aoc/core';
import { paintGrid, text, type Block, type GridBlock, type Position, type Tone } from '@aoc/core/explain';
import { listed, type SettledBrick } from './stack';

/** Each tile lists the bricks behind it, so a view goes through every cube in it. One brick may have 10^15. */
const WIDEST_VIEW = 100;
const MOST_LEVELS = 500;
const LEVELS_PER_COLUMN = 40;
/** Room to the left of each column for the z of every tenth level, such as " 120 ". */
const MARGIN = 5;

/** A kind of brick, and how it is drawn. */
export interface Look {
  readonly tone: Tone;
  readonly label: string;
  readonly symbols: string;
  character(brick: SettledBrick): string;
  /** It shows even through nearer bricks. */
  readonly isInFront?: boolean;
}

/** Where the cubes go in a view that has one axis running across it. */
class View {
  readonly least: number;
  readonly breadth: number;
  readonly levels: number;
  readonly columns: number;
  readonly margin: number;
  readonly width: number;
  readonly height: number;

  constructor(
    stack: readonly SettledBrick[],
    readonly across: 'x' | 'y',
  ) {
    this.least = minOf(stack, ({ low }) => low[across]);
    this.breadth = maxOf(stack, ({ high }) => high[across]) - this.least + 1;
    this.levels = Math.min(
      MOST_LEVELS,
      maxOf(stack, ({ high }) => high.z),
    );
    this.columns = Math.ceil(this.levels / LEVELS_PER_COLUMN);
    this.margin = this.columns > 1 ? MARGIN : 0;
    this.width = this.columns * (this.margin + this.breadth);
    this.height = Math.min(this.levels, LEVELS_PER_COLUMN) + 1;
  }

  /** The ground, at z = 0, lies under the first column. */
  place(value: number, z: number): Position {
    const column = Math.max(0, Math.ceil(z / LEVELS_PER_COLUMN) - 1);
    const x = column * (this.margin + this.breadth) + this.margin + (value - this.least);
    return [x, this.height - 1 - (z - column * LEVELS_PER_COLUMN)];
  }
}

interface Tile {
  readonly character: string;
  readonly kind: Pick<Look, 'tone' | 'label' | 'symbols'>;
  readonly detail?: string;
}

const AIR: Tile = { character: ' ', kind: { tone: 'plain', label: '', symbols: ' ' } };
const GROUND: Tile = {
  character: '=',
  kind: { tone: 'muted', label: 'ground', symbols: '=' },
  detail: 'z 0',
};
const LEVEL_NUMBER: Tile['kind'] = { tone: 'plain', label: 'the height, z', symbols: '10' };

function tilesOf(
  view: View,
  stack: readonly SettledBrick[],
  lookOf: (brick: SettledBrick) => Look,
): Tile[][] {
  const { across, least, breadth, levels } = view;
  const inLine = times(levels + 1, () => times(breadth, (): SettledBrick[] => []));
  for (const brick of sortedBy(stack, ({ low }) => low[across === 'x' ? 'y' : 'x'])) {
    for (let z = brick.low.z; z <= Math.min(levels, brick.high.z); z++)
      for (let at = brick.low[across] - least; at <= brick.high[across] - least; at++)
        inLine[z][at].push(brick);
  }
  const tiles = times(view.height, () => times(view.width, () => AIR));
  for (const [z, level] of inLine.entries()) {
    const [left, row] = view.place(least, z);
    for (const [at, bricks] of level.entries()) {
      const shown = bricks.find((brick) => lookOf(brick).isInFront) ?? bricks.at(0);
      if (z === 0) tiles[row][left + at] = GROUND;
      if (!shown) continue;
      const kind = lookOf(shown);
      const detail = `${across} ${least + at}, z ${z}, nearest first: ${listed(bricks)}`;
      tiles[row][left + at] = { character: kind.character(shown), kind, detail };
    }
    if (view.columns === 1 || z % 10 !== 0) continue;
    for (const [index, character] of [...String(z)].reverse().entries())
      tiles[row][left - 2 - index] = { character, kind: LEVEL_NUMBER };
  }
  return tiles;
}

function drawing(view: View, tiles: readonly Tile[][], title: string, focus: SettledBrick): GridBlock {
  const { across, least, width, height } = view;
  const kinds = [...new Set(tiles.flat().map(({ kind }) => kind))].reverse();
  const isCut = view.columns > 1;
  return {
    ...paintGrid(width, height, (x, y) => {
      const { character, kind, detail } = tiles[y][x];
      return [character, kinds.indexOf(kind), detail];
    }),
    title: `${title}, with ${across} running across${isCut ? `, in columns of ${LEVELS_PER_COLUMN} levels` : ''}`,
    legend: kinds.map(({ tone, label, symbols }) => ({ tone, label, symbols })),
    axes: isCut
      ? { x: 'picture column', y: 'picture row', origin: [1, height - 1], yRises: true }
      : { x: across, y: 'z', origin: [least, height - 1], yRises: true },
    focus: view.place(focus.low[across], Math.min(view.levels, focus.low.z)),
  };
}

export interface SideViews {
  readonly blocks: readonly Block[];
  /** Where a brick is in the first view, if it is drawn. */
  placeOf(brick: SettledBrick): Position | undefined;
}

export function sideViews(
  stack: readonly SettledBrick[],
  title: string,
  lookOf: (brick: SettledBrick) => Look,
  focus = stack[0],
): SideViews {
  const views = [new View(stack, 'x'), new View(stack, 'y')];
  if (views.some(({ breadth }) => breadth > WIDEST_VIEW))
    return { blocks: [text('The stack is too wide to draw.')], placeOf: () => undefined };
  const blocks: Block[] = views.map((view) => drawing(view, tilesOf(view, stack, lookOf), title, focus));
  if (stack.some(({ high }) => high.z > MOST_LEVELS))
    blocks.push(text(`Only the lowest ${MOST_LEVELS} levels are drawn.`));
  return { blocks, placeOf: ({ low }) => (low.z > MOST_LEVELS ? undefined : views[0].place(low.x, low.z)) };
}
