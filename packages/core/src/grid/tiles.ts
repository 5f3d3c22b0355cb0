/** Where a `Grid` keeps its tiles. They are numbered row by row. */
import { requireSize, times } from '../collections/lists';
import { requireTilesFit } from '../parse/limits';
import { showValue } from '../show-value';
import { FlatGrid } from './flat-grid';

/** The engine hashes a string of over 16,383 characters by its length alone, so a key is cut into shorter ones. */
const BAND = 8192;

export function requireGridSize(width: number, height: number): void {
  requireSize(width, 0);
  requireSize(height, 0);
  requireTilesFit(width, height);
}

/** A test's `toEqual` sees no private field, so it gets the tiles as one list, however they are kept. */
const ALL_TILES: PropertyDescriptor = {
  enumerable: true,
  get(this: Tiles<unknown>) {
    return this.slice();
  },
};

export class Tiles<T> {
  /** Characters stay in one string, which is far quicker to make and to search, until one is changed. */
  #values: T[] | string;
  /** The tiles' content, a band at a time. It is kept so that a large grid is cheap as a key. */
  #bands: (string | undefined)[] = [];
  /** Once it has been handed out, anyone may write to it, so from then on it holds the tiles. */
  #flat: FlatGrid | undefined;
  /** The flat cells, as they were when `#bands` was made. */
  #cellsSeen: Int32Array | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
    values: T[] | string,
  ) {
    this.#values = values;
    Object.defineProperty(this, 'all', ALL_TILES);
  }

  get text(): string | undefined {
    return typeof this.#values === 'string' && !this.#flat ? this.#values : undefined;
  }

  get(index: number): T {
    return this.#flat
      ? (String.fromCharCode(this.#flat.cells[cellOf(this.#flat, index)]) as T)
      : (this.#values[index] as T);
  }

  set(index: number, tile: T): void {
    if (this.#flat) this.#flat.cells[cellOf(this.#flat, index)] = codeOf(tile);
    if (typeof this.#values === 'string') this.#values = this.#values.split('') as T[];
    this.#values[index] = tile;
    if (this.#bands.length > 0) this.#bands[Math.floor(index / BAND)] = undefined;
  }

  indexOf(tile: T, from: number): number {
    const [text, values] = [this.text, this.#values];
    if (text) return typeof tile === 'string' && tile.length === 1 ? text.indexOf(tile, from) : -1;
    if (!this.#flat && typeof values !== 'string') return values.indexOf(tile, from);
    for (let index = from; index < this.#values.length; index++) if (this.get(index) === tile) return index;
    return -1;
  }

  slice(start = 0, end = this.#values.length): T[] {
    end = Math.min(end, this.#values.length);
    if (this.#flat) return times(end - start, (index) => this.get(start + index));
    const part = this.#values.slice(start, end);
    return typeof part === 'string' ? (part.split('') as T[]) : part;
  }

  get flat(): FlatGrid {
    if (this.#flat) return this.#flat;
    const flat = new FlatGrid(this.width, this.height);
    this.slice().forEach((tile, index) => (flat.cells[cellOf(flat, index)] = codeOf(tile)));
    return (this.#flat = flat);
  }

  /** A value that is equal for two grids just when their tiles are. */
  content(): unknown[] {
    if (this.#flat) this.#noticeWrites(this.#flat.cells);
    return times(Math.ceil(this.#values.length / BAND), (band) => {
      if (this.#bands[band] !== undefined) return this.#bands[band];
      const tiles = this.slice(band * BAND, (band + 1) * BAND);
      return (this.#bands[band] = spelled(tiles)) ?? tiles;
    });
  }

  toJSON(): T[] {
    return this.slice();
  }

  /** Compares four cells at a time. The up to three that are left over are border. */
  #noticeWrites({ buffer, length }: Uint8Array): void {
    const [now, seen] = [new Int32Array(buffer, 0, length >> 2), this.#cellsSeen];
    let index = 0;
    while (seen && index < now.length && now[index] === seen[index]) index++;
    if (index < now.length) [this.#bands, this.#cellsSeen] = [[], now.slice()];
  }
}

function cellOf(flat: FlatGrid, index: number): number {
  return flat.index(index % flat.width, Math.floor(index / flat.width));
}

function codeOf(tile: unknown): number {
  if (typeof tile === 'string' && tile.length === 1 && tile <= '\xff') return tile.charCodeAt(0);
  throw new RangeError(`\`cells\` holds only characters with a code below 256, not ${showValue(tile)}`);
}

/** Undefined if a tile is an object, which could change unseen. */
function spelled(tiles: readonly unknown[]): string | undefined {
  const codes: number[] = [];
  for (const tile of tiles) if (typeof tile === 'string' && tile.length === 1) codes.push(tile.charCodeAt(0));
  if (codes.length === tiles.length) return `"${String.fromCharCode(...codes)}`;
  if (tiles.some((tile) => Object(tile) === tile || typeof tile === 'symbol')) return undefined;
  const spell = (tile: unknown): string =>
    typeof tile === 'string' ? JSON.stringify(tile) : typeof tile === 'bigint' ? `${tile}n` : String(tile);
  return `[${tiles.map(spell).join()}`;
}
