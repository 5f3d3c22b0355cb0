/** Runs a day on an input. Every front end and every test comes through here. */
import type { Answer, Day, Params, Part } from './day';
import { InputError, isNoAnswer, UsageError, type NoAnswerCode } from './errors';
import { Input } from './input';
import { resolveParams, type GivenParams } from './params';
import { clock } from './platform';

export { resolveParams, type GivenParams };

export const DEFAULT_YEAR = 2023;

export type PartKey = 'part1' | 'part2';

export interface Reason {
  code: NoAnswerCode;
  message: string;
}

export interface Result {
  year: number;
  day: number;
  part1?: string | null;
  part2?: string | null;
  reasons?: Partial<Record<PartKey, Reason>>;
  ms: { parse: number; part1?: number; part2?: number };
}

export interface RunOptions {
  readonly part?: Part;
  readonly params?: GivenParams;
}

export function partKey(part: Part): PartKey {
  return part === 1 ? 'part1' : 'part2';
}

/** The parts to run: the one asked for, or all that the day has. */
export function partsOf(day: Day, part?: Part): Part[] {
  if (part === undefined) return day.part2 ? [1, 2] : [1];
  if (part !== 1 && part !== 2) throw new UsageError(`the part must be 1 or 2, not ${JSON.stringify(part)}`);
  return part === 2 && !day.part2 ? [] : [part];
}

export function parseInput<Model>(day: Day<Model>, input: Input): Model {
  if (input.bytes.length === 0) throw new InputError('the input is empty');
  return day.parse(input);
}

/** The engine's way of saying that it cannot have a typed array or a BigInt of that size. */
function isOutOfMemory(error: unknown): boolean {
  return error instanceof RangeError && /allocation failed|Maximum BigInt size/.test(error.message);
}

function readModel<Model>(day: Day<Model>, source: string | Uint8Array): Model {
  try {
    return parseInput(day, new Input(source));
  } catch (error) {
    throw isOutOfMemory(error)
      ? new InputError('the input needs more memory than this machine allows')
      : error;
  }
}

/** A part's answer as text, or the reason it has none. */
export function runPart<Model>(day: Day<Model>, part: Part, model: Model, params: Params): string | Reason {
  try {
    return answerText(part === 1 ? day.part1(model, params) : day.part2?.(model, params));
  } catch (error) {
    if (isNoAnswer(error)) return { code: error.code, message: error.message };
    if (isOutOfMemory(error))
      return { code: 'limit', message: 'it needs more memory than this machine allows' };
    throw error;
  }
}

function answerText(answer: Answer | undefined): string {
  if (typeof answer === 'string' || typeof answer === 'bigint' || Number.isSafeInteger(answer))
    return String(answer);
  throw new TypeError(`a part gave ${String(answer)}, but an answer is a safe integer, a BigInt or a string`);
}

export function runDay(day: Day, source: string | Uint8Array, options: RunOptions = {}): Result {
  const params = resolveParams(day, options.params);
  const parts = partsOf(day, options.part);

  let started = clock();
  const model = readModel(day, source);
  const ms: Result['ms'] = { parse: rounded(clock() - started) };

  const result: Omit<Result, 'ms'> = { year: day.year ?? DEFAULT_YEAR, day: day.day };
  let reasons: Result['reasons'];
  for (const part of parts) {
    const key = partKey(part);
    started = clock();
    const outcome = runPart(day, part, model, params);
    ms[key] = rounded(clock() - started);
    result[key] = typeof outcome === 'string' ? outcome : null;
    if (typeof outcome !== 'string') (reasons ??= {})[key] = outcome;
  }
  return Object.assign(result, reasons && { reasons }, { ms });
}

function rounded(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
