/** One table a command serves the parsing of its arguments, its help, and the schema of its Nx executor. */
import bench from './bench.json' with { type: 'json' };
import diagnose from './diagnose.json' with { type: 'json' };
import explain from './explain.json' with { type: 'json' };
import fetch from './fetch.json' with { type: 'json' };
import generate from './generate.json' with { type: 'json' };
import leaderboard from './leaderboard.json' with { type: 'json' };
import read from './read.json' with { type: 'json' };
import solve from './solve.json' with { type: 'json' };
import status from './status.json' with { type: 'json' };
import submit from './submit.json' with { type: 'json' };
import table from './table.json' with { type: 'json' };
import verify from './verify.json' with { type: 'json' };

/** With neither kind of value it is a flag. With `items` it may be repeated. */
export interface Option {
  readonly description: string;
  readonly 'x-value'?: string;
  /** A value that can only follow an `=`. */
  readonly 'x-optional-value'?: string;
  readonly items?: object;
}

export interface Usage {
  readonly title: string;
  readonly 'x-summary': string;
  readonly description: string;
  readonly 'x-examples': readonly string[];
  readonly properties: Readonly<Record<string, Option>>;
}

export const USAGE = {
  solve,
  explain,
  diagnose,
  generate,
  verify,
  bench,
  table,
  fetch,
  read,
  submit,
  status,
  leaderboard,
} satisfies Record<string, Usage>;

export type CommandName = keyof typeof USAGE;
