/** Why a trench has no answer. */
import { compare, NoAnswer, type Exact, type Input } from '@aoc/core';
import type { Move, Trench } from '../plan';
import { findContact } from './contact';

export function badMove({ direction, offset }: Move, input: Input): NoAnswer {
  const fault = direction > 3 ? `the direction digit ${direction.toString(16)}, not 0-3` : 'length 0';
  return new NoAnswer('none', `the move on line ${input.lineAt(offset)} has ${fault}`);
}

export function openTrench(x: Exact, y: Exact): NoAnswer {
  const gaps = [x < 0 ? `${-x} left` : `${x} right`, y < 0 ? `${-y} up` : `${y} down`];
  return new NoAnswer('none', `the trench does not close: it ends ${gaps.join(' and ')} from its start`);
}

/** For a closed trench of any size. */
export function requireNoContact({ moves, input }: Trench, moveCount: number, perimeter: Exact): void {
  // One step out and one back is the only about-turn that digs no cell twice.
  if (perimeter === 2) return;
  const directions = new Uint8Array(moveCount);
  const lengths = new Float64Array(moveCount);
  const offsets = new Int32Array(moveCount);
  let index = 0;
  for (const move of moves) {
    directions[index] = move.direction;
    lengths[index] = move.length;
    offsets[index++] = move.offset;
  }
  const contact = findContact({ directions, lengths });
  if (!contact) return;
  const lines = contact.map((move) => input.lineAt(offsets[move])).sort(compare);
  throw new NoAnswer(
    'none',
    `the trench digs a cell twice: its stretches from lines ${lines.join(' and ')} meet`,
  );
}
