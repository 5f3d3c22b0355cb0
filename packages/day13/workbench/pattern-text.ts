import type { Pattern } from '../src/pattern';

export function rowsOf({ input, rows: { start, count, lineStep } }: Pattern): string[] {
  return input.slice(start, start + count * lineStep - 1).split('\n');
}
