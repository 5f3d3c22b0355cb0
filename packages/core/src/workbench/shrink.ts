/** What a day's `shrink.ts` is built from: all that `aoc diagnose` needs to make its inputs smaller. */
import type { Day, Outcome } from '../day/day';
import { Input } from '../parse/input';
import { cropSquare, dropRowsAndColumns, gridSize, isSquare } from './grid-moves';
import type { Lines, Move } from './moves';

export * from './grid-moves';
export * from './moves';

/** `Extra` is what its functions get after the lines. */
export interface Shrinker<Extra extends unknown[] = []> {
  /**
   * Whether an input keeps to all that real ones do, spacing and padding included, so that correct ordinary
   * programs can be held to it. Asked only of text that parses and has every answer.
   */
  isTypical(lines: Lines, ...model: Extra): boolean;
  /** Coarse ones first. */
  readonly moves: readonly ((lines: Lines, ...model: Extra) => Iterable<Lines>)[];
  /** A size that all real inputs share, and that a correct program may therefore take for granted. */
  readonly size?: { readonly usual: string; of(lines: Lines, ...model: Extra): string };
  /** For a program that is too slow: a nudge towards the day's idea, which gives no answer away. */
  readonly hint?: string;
  /** For a day whose typical inputs stay large: a sentence on what one holds, shown in place of its lines. */
  readonly summary?: (lines: Lines, ...model: Extra) => string;
  /**
   * For such a day: runs that tell what about a failing input matters. `passing` is the user's own input, if
   * their program is right on it. They are tried in order, and the first cause that holds is shown.
   */
  readonly experiments?: (
    failing: Lines,
    passing: Lines | undefined,
    ...models: Both<Extra>
  ) => Iterable<Experiment>;
}

type Both<Extra extends unknown[]> = [...failing: Extra, ...passing: Partial<Extra>];

/** Two typical inputs that differ in just one thing. It is the `cause` if the program fails on one and is right on the other. */
export interface Experiment {
  readonly failing: Lines;
  readonly passing: Lines;
  readonly cause: string;
}

/** Given the day, each of the shrinker's functions gets the parsed model after the lines. */
export function defineShrinker(shrinker: Shrinker): Shrinker;
export function defineShrinker<Model>(
  day: Day<Model, string, Outcome>,
  shrinker: Shrinker<[Model]>,
): Shrinker;
export function defineShrinker<Model>(
  ...given: [Shrinker] | [Day<Model, string, Outcome>, Shrinker<[Model]>]
): Shrinker {
  if (given.length === 1) return given[0];
  const [day, { isTypical, moves, size, hint, summary, experiments }] = given;
  const modelOf = (lines: Lines): Model => day.parse(new Input(lines.join('\n')));
  function withModel<T>(use: (lines: Lines, model: Model) => T): (lines: Lines) => T {
    return (lines) => use(lines, modelOf(lines));
  }
  return {
    isTypical: withModel(isTypical),
    moves: moves.map(withModel),
    size: size && { usual: size.usual, of: withModel(size.of) },
    hint,
    summary: summary && withModel(summary),
    experiments:
      experiments &&
      ((failing, passing) => experiments(failing, passing, modelOf(failing), passing && modelOf(passing))),
  };
}

/**
 * What the shrinkers of square grids have in common, where any square piece of one is an input too. `side` is
 * that of real inputs, and `clearings` are the moves that take detail out of a grid, such as `clearCells('.')`.
 */
export function squareGrids(side: number, tiles: string, ...clearings: Move[]): Shrinker {
  return {
    isTypical: (rows) =>
      rows.length > 1 && isSquare(rows) && [...rows.join('')].every((tile) => tiles.includes(tile)),
    moves: [cropSquare, dropRowsAndColumns, ...clearings],
    size: { usual: `${side} x ${side}`, of: gridSize },
  };
}
