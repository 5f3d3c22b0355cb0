import { existsSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';

/** An error's stack, pointing at the TypeScript source. Node's own mapping would slow every start. */
export function sourceStack(error: Error): string {
  return (error.stack ?? error.message).replace(
    /(?<=\(|at )([^()\n]+\.cjs):(\d+):(\d+)/g,
    (frame, file: string, line: string, column: string) => {
      if (!existsSync(`${file}.map`)) return frame;
      const map = new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')));
      const origin = map.findEntry(Number(line) - 1, Number(column) - 1);
      if (!('originalSource' in origin)) return frame;
      return `${resolve(dirname(file), origin.originalSource)}:${origin.originalLine + 1}:${origin.originalColumn + 1}`;
    },
  );
}
