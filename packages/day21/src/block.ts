/** One block between the lanes, and the shadows that its rocks cast. */
import { PLOT, type Garden } from './garden';

/** Besides `ROCK`, a block's cell is one of these. */
export const LIT = PLOT;
export const SHADED = 2;
export const SETTLED = 3;

/** Past these, the tables of a block could outgrow a gibibyte. */
const MOST_CELLS = 2 ** 26;
const LONGEST_SIDE = 2 ** 22;
const LOW_BITS = 0x01010101;
const { clz32, imul } = Math;

/** The grid, rolled so that S is in all four corners and the lanes run round it. */
export interface Block {
  readonly width: number;
  readonly height: number;
  /** A multiple of 32, so that the rows of `rocks` are whole words. */
  readonly stride: number;
  readonly cells: Uint8Array;
  /** One bit for each cell. */
  readonly rocks: Int32Array;
}

export function blockFitsInMemory({ grid: { width, height } }: Garden): boolean {
  return width * height <= MOST_CELLS && width <= LONGEST_SIDE && height <= LONGEST_SIDE;
}

export function blockOf({ grid, start }: Garden): Block {
  const { width, height } = grid;
  const stride = (width + 32) & -32;
  const cells = new Uint8Array(stride * (height + 1)).fill(LIT);
  const startX = grid.x(start);
  const startY = grid.y(start);
  for (let y = 1; y < height; y++) {
    const from = grid.index(0, (startY + y) % height);
    cells.set(grid.cells.subarray(from + startX, from + width), y * stride);
    cells.set(grid.cells.subarray(from, from + startX), y * stride + width - startX);
  }
  return { width, height, stride, cells, rocks: packBits(cells) };
}

/** A rock is odd and a plot even. A multiplication gathers the low bits of eight cells into one byte. */
function packBits(cells: Uint8Array): Int32Array {
  const view = new DataView(cells.buffer);
  const bits = new Int32Array(cells.length >> 5);
  for (let word = 0; word < bits.length; word++) {
    let packed = 0;
    for (let at = word * 32 + 24; at >= word * 32; at -= 8) {
      const eight = (view.getInt32(at, true) & LOW_BITS) | ((view.getInt32(at + 4, true) & LOW_BITS) << 4);
      packed = (packed << 8) | (imul(eight, 0x01020408) >>> 24);
    }
    bits[word] = packed;
  }
  return bits;
}

/** Takes each rock off the counts of plots by Manhattan distance, as seen from each of the four corners. */
export function subtractRocks({ width, height, stride, rocks }: Block, counts: Int32Array): void {
  for (let y = 0, word = 0; y < height; y++) {
    for (let left = 0; left < stride; left += 32) {
      for (let bits = rocks[word++]; bits !== 0;) {
        const bit = 31 - clz32(bits);
        const x = left + bit;
        bits ^= 1 << bit;
        counts[x + y]--;
        counts[width - x + y]--;
        counts[x + height - y]--;
        counts[width - x + height - y]--;
      }
    }
  }
}

/**
 * Marks the plots in shadow, and lists them in `room`. A cell is dark if it is a rock, or if its two neighbours
 * on the side of S are both dark; that is settled 32 cells at a time. `across` and `down` lead away from S.
 */
export function castShadows(block: Block, across: number, down: number, room: Int32Array): Int32Array {
  const { cells, rocks, stride, height } = block;
  const words = stride >> 5;
  const dark = new Int32Array(words); // the row before, until each word is replaced
  let end = 0;
  for (let rows = 1; rows < height; rows++) {
    const row = (down > 0 ? rows : height - rows) * words;
    for (let word = across > 0 ? 0 : words - 1, carry = 0; word >= 0 && word < words; word += across) {
      let bits = rocks[row + word];
      for (;;) {
        const more = dark[word] & ~bits & (carry | (across > 0 ? bits << 1 : bits >>> 1));
        if (more === 0) break;
        const bit = 31 - clz32(more);
        bits |= 1 << bit;
        cells[(room[end++] = (row + word) * 32 + bit)] = SHADED;
      }
      dark[word] = bits;
      carry = across > 0 ? bits >>> 31 : bits << 31;
    }
  }
  return room.subarray(0, end);
}
