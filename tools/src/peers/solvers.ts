import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export type Side = 'ours' | 'peer';

/** Makes an input ready, off the clock, and gives the call to time. That call gives the answers. */
export type Solver = (day: number, file: Buffer) => () => string[] | Promise<string[]>;

interface Library {
  solve(day: number, input: Uint8Array): Promise<{ part1: string; part2?: string }>;
}

export async function loadSolver(side: Side, root: string): Promise<Solver> {
  if (side === 'ours') {
    const { solve } = (await import(pathToFileURL(join(root, 'dist/library/index.js')).href)) as Library;
    return (day, file) => () =>
      solve(day, file).then(({ part1, part2 }) => (part2 === undefined ? [part1] : [part1, part2]));
  }
  const { solve } = await import('advent-of-code-wasm');
  return (day, file) => {
    // We get the bytes as they were saved; the peer gets clean text.
    const text = file.toString().replaceAll('\r', '').trimEnd();
    return () => (day === 25 ? [1] : [1, 2]).map((part) => solve(2023, day, part, text));
  };
}

export async function timed(call: ReturnType<Solver>): Promise<{ ms: number; answers: string[] }> {
  const started = process.hrtime.bigint();
  const answers = await call();
  return { ms: Number(process.hrtime.bigint() - started) / 1e6, answers };
}
