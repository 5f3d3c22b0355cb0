import type { Input } from './input';

/** The distinct names of an input, each known by an id that counts from 0. No strings are made until asked for. */
export abstract class NameList {
  size = 0;
  protected readonly bytes: Uint8Array;
  /** Per id: key, start, end. */
  protected entries: Int32Array;

  constructor(
    private readonly input: Input,
    capacity: number,
  ) {
    this.bytes = input.bytes;
    this.entries = new Int32Array(capacity * 3);
  }

  /** The id of the name at `bytes[start..end)`. A name not seen before gets the id `size`. */
  abstract intern(start: number, end: number): number;

  /** The id of an ASCII name, or -1 if the input does not have it. It looks at every name in turn. */
  find(name: string): number {
    const { bytes, entries, size } = this;
    const initial = name.charCodeAt(0);
    for (let id = 0; id < size; id++) {
      const start = entries[id * 3 + 1];
      if (bytes[start] !== initial || entries[id * 3 + 2] - start !== name.length) continue;
      let same = 1;
      while (same < name.length && bytes[start + same] === name.charCodeAt(same)) same++;
      if (same === name.length) return id;
    }
    return -1;
  }

  /** The offset at which a name first appears. */
  start(id: number): number {
    return this.entries[id * 3 + 1];
  }

  end(id: number): number {
    return this.entries[id * 3 + 2];
  }

  text(id: number): string {
    return this.input.slice(this.start(id), this.end(id));
  }

  /** The name fit for a message. */
  quote(id: number): string {
    return this.input.quote(this.start(id), this.end(id));
  }
}
