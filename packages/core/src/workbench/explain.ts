/** What a day's `explain.ts` is built from. */
import type { Day, Params } from '../day/day';
import type { Work } from '../day/work';
import type { Input } from '../parse/input';
import type { Block, MethodBlock, Span, TextBlock, Tone } from './blocks';

export * from './blocks';
export { paintGrid, tabulate, type Paint } from './cuts';
export { GridFilm } from './grid-film';

export interface Working<Model = unknown, Name extends string = string> {
  readonly model: Model;
  readonly params: Params<Name>;
  readonly input: Input;
  /** A fresh counter with the day's budget. Where it runs out, the working is left out with a note. */
  readonly work: Work;
  /** The solver's answer to this part, or null if it has none. */
  readonly answer: string | null;
}

/**
 * Where a part has no answer, its function may show why, or let the solver's `NoAnswer` through. It is not
 * called for a part that reached the work limit.
 */
interface Workings<Model, Name extends string> {
  part1(working: Working<Model, Name>): Block[];
  part2?(working: Working<Model, Name>): Block[];
  /** For `aoc diagnose`: one clause on what is notable in a small input, such as the trap that it holds. */
  remark?(working: Working<Model, Name>, part: 1 | 2): string | undefined;
}

export interface Explainer<Model = unknown, Name extends string = string> extends Workings<Model, Name> {
  readonly day: Day<Model, Name>;
}

export function defineExplainer<Model, Name extends string>(
  day: Day<Model, Name>,
  workings: Workings<Model, Name>,
): Explainer<Model, Name> {
  return { day, ...workings };
}

export function text(sentence: string): TextBlock {
  return { kind: 'text', text: sentence };
}

export function method(shortcut: boolean, why: string): MethodBlock {
  return { kind: 'method', shortcut, text: why };
}

/** A cell in one tone. */
export function toned(value: string | number | bigint, tone: Tone): Span[] {
  return [{ text: String(value), tone }];
}

/** A cell that names a tile of the input, as "row 3, column 5", and leads to it. */
export function placed({ x, y }: { readonly x: number; readonly y: number }, tone: Tone = 'plain'): Span[] {
  return [{ text: `row ${y + 1}, column ${x + 1}`, tone, place: [x, y] }];
}

/** The numbers, in the file as saved, of the lines that are not blank: a table's `lines`, if a row is a line. */
export function recordLines(input: Input): number[] {
  return input.records.map(({ line }) => line);
}

/** Such as "1 card" or "3 cards". */
export function counted(count: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${count} ${Number(count) === 1 ? noun : plural}`;
}

/** The box-drawing character that joins the given sides: the sum of north 1, east 2, south 4 and west 8. */
export function boxCharacter(sides: number): string {
  return ' ╵╶└╷│┌├╴┘─┴┐┤┬┼'[sides];
}
