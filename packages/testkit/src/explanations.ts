import { chunks, times, type Day, type Part } from '@aoc/core';
import { totalOf, type Block, type Explainer, type FilmBlock } from '@aoc/core/explain';
import { explainResult, type Explanation } from '@aoc/core/explanation';
import { Projector, readTile, type Tile } from '@aoc/core/film';
import { generateInput } from '@aoc/core/generate';
import { runDay, type GivenParams } from '@aoc/core/run';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { check } from './check';
import { trials, type PropertySetup } from './properties';

export interface ExplanationSetup extends Omit<PropertySetup, 'reference'> {
  readonly explainer: Explainer;
  /** Parts whose answer is not always a sum, product, least, most or LCM of rows. */
  readonly partsWithoutTotal?: readonly Part[];
}

export function explain(day: Day, explainer: Explainer, source: string, params?: GivenParams): Explanation {
  return explainResult({ source, params, result: runDay(day, source, { params }) }, explainer, true);
}

/** Each frame of a film, with its tiles row by row, and as text. */
export function framesOf(film: FilmBlock): { caption: string; rows: string[]; tiles: Tile[][] }[] {
  const projector = new Projector(film);
  return times(projector.length, (index) => {
    const { caption, shape, tiles: all } = projector.frameAt(index);
    const tiles = chunks(all.map(readTile), shape.width);
    return { caption, tiles, rows: tiles.map((row) => row.map(({ text }) => text).join('')) };
  });
}

export function testExplanations(setup: ExplanationSetup): void {
  const { day, explainer, generator, partsWithoutTotal = [], runs = 200 } = setup;

  function expectSound(text: string, params?: GivenParams): void {
    for (const { part, answer, blocks } of explain(day, explainer, text, params).parts) {
      blocks.forEach(expectDrawable);
      const totals = blocks.flatMap((block) =>
        block.kind === 'table' && block.total && !block.isCut ? [totalOf(block, block.total)] : [],
      );
      expect(totals).toEqual(totals.map(() => answer));
      if (answer !== null) expect(partsWithoutTotal.includes(part) ? blocks : totals).not.toEqual([]);
    }
  }

  describe('explanations', () => {
    it('shows rows that make up exactly the answer, on small and tricky inputs', () => {
      check(
        fc.property(trials(setup), ({ text, params }) => expectSound(text, params)),
        runs / 4,
      );
    });

    it('shows rows that make up exactly the answer, at full size', () => {
      expectSound(generateInput(generator, 1, 1));
    });
  });
}

function expectDrawable(block: Block): void {
  if (block.kind === 'table') {
    expect(block.rows.filter((row) => row.length !== block.columns.length)).toEqual([]);
    for (const lines of block.isCut ? [] : [block.lines, block.alsoLines])
      expect(lines ?? block.rows).toHaveLength(block.rows.length);
  } else if (block.kind === 'grid') {
    const shape = (rows: readonly string[]): number[] => rows.map((row) => [...row].length);
    const rectangle = block.rows.map(() => block.marks[0].length);
    for (const layer of [block.rows, block.marks, block.heat ?? block.marks])
      expect(shape(layer)).toEqual(rectangle);
    expect(block.details?.map((row) => row.length) ?? rectangle).toEqual(rectangle);
    expect(block.marks.join('')).toMatch(new RegExp(`^[0-${block.legend.length - 1}]+$`));
  } else if (block.kind === 'graph') {
    expect(block.edges.filter(({ from, to }) => !block.nodes[from] || !block.nodes[to])).toEqual([]);
  }
  // JSON has no form for NaN or Infinity, and writes null.
  expect(JSON.stringify({ ...block, lines: undefined })).not.toMatch(/[:,[]null[,\]}]/);
}
