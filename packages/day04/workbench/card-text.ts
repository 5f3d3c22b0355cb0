import { Input, readLines } from '@aoc/core';
import { readCard, type Card } from '../src/index';

export function readCards(lines: readonly string[]): Card[] {
  return readLines(new Input(lines.join('\n')), readCard);
}

/** Padded as in real inputs. */
export function writeCards(cards: readonly Card[]): string[] {
  const idWidth = Math.max(3, String(cards.length).length);
  const side = (numbers: readonly number[]): string =>
    numbers.map((number) => String(number).padStart(2)).join(' ');
  return cards.map(
    ({ winning, held }, index) =>
      `Card ${String(index + 1).padStart(idWidth)}: ${side(winning)} | ${side(held)}`,
  );
}
