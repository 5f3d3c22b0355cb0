/** Runs a day on an input. Every front end and every test comes through here. */
import { Grid } from '../grid/grid';
import { readLetters } from '../grid/letters';
import { PointSet } from '../grid/point-set';
import { Input } from '../parse/input';
import { MIB } from '../parse/limits';
import type { AnyDay, Day, Outcome, Part } from './day';
import { InputError, isNoAnswer, UsageError, type NoAnswerCode } from './errors';
import { counterFor, resolveParams, settingsOf, shareOfWork, type GivenParams } from './params';
import { HOME_YEAR } from './year';

export { resolveParams, settingsOf, shareOfWork, type GivenParams };

declare const performance: { now(): number };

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
  /** For an answer that is a picture in the site's font: what it spells. */
  letters?: Partial<Record<PartKey, string>>;
  ms: { parse: number; part1?: number; part2?: number };
}

export interface RunOptions {
  readonly part?: Part;
  readonly params?: GivenParams;
  /** Called as each part ends, with the result so far. `runDayAsync` waits for it. */
  onPart?(part: Part, result: Result): unknown;
}

export function partKey(part: Part): PartKey {
  return part === 1 ? 'part1' : 'part2';
}

/** The parts to run: the one asked for, or all that the day has. */
export function partsOf(day: AnyDay, part?: Part): Part[] {
  if (part === undefined) return day.part2 ? [1, 2] : [1];
  if (part !== 1 && part !== 2) throw new UsageError(`the part must be 1 or 2, not ${JSON.stringify(part)}`);
  return part === 2 && !day.part2 ? [] : [part];
}

/** What the site would be sent for a part: its answer, or the letters that its picture spells. */
export function plainAnswer(result: Result, part: Part): string | null | undefined {
  return result.letters?.[partKey(part)] ?? result[partKey(part)];
}

export function parseInput<Model>(day: Day<Model, string, Outcome>, input: Input): Model {
  if (input.bytes.length === 0) throw new InputError('the input is empty');
  if (input.bytes.length > (day.mostMiB ?? Infinity) * MIB)
    throw new InputError(`the input is larger than this day's limit of ${day.mostMiB} MiB`);
  return day.parse(input);
}

/** A part's answer as text, or the reason it has none. The part must not be async. */
export function runPart<Model>(
  day: Day<Model, string, Outcome>,
  part: Part,
  model: Model,
  given?: GivenParams,
): string | Reason {
  const params = resolveParams(day, given);
  try {
    return answerText(part, day[partKey(part)]?.(model, params, counterFor(day, given)));
  } catch (error) {
    return reasonFor(error);
  }
}

/** As `runPart`, for a part that may be async. */
export async function runPartAsync(
  day: AnyDay,
  part: Part,
  model: unknown,
  given?: GivenParams,
): Promise<string | Reason> {
  const params = resolveParams(day, given);
  try {
    return answerText(part, await day[partKey(part)]?.(model, params, counterFor(day, given)));
  } catch (error) {
    return reasonFor(error);
  }
}

/** Solves an input with a day whose parts are not async. */
export function runDay(day: AnyDay, source: string | Uint8Array, options: RunOptions = {}): Result {
  const run = new Run(day, source, options);
  for (const part of run.parts) run.finish(part, runPart(day, part, run.start(part), options.params));
  return run.result;
}

/** Solves an input with any day. */
export async function runDayAsync(
  day: AnyDay,
  source: string | Uint8Array,
  options: RunOptions = {},
): Promise<Result> {
  const run = new Run(day, source, options);
  for (const part of run.parts)
    await run.finish(part, await runPartAsync(day, part, run.start(part), options.params));
  return run.result;
}

/** What the ways to run a day share: the model, the clock and the result. */
export class Run {
  readonly parts: Part[];
  result: Result;
  private readonly input: Input;
  private readonly model: unknown;
  private started: number;

  constructor(
    readonly day: AnyDay,
    source: string | Uint8Array,
    readonly options: RunOptions,
  ) {
    // Wrong usage is told before any fault of the input.
    resolveParams(day, options.params);
    this.parts = partsOf(day, options.part);
    this.started = performance.now();
    try {
      this.input = new Input(source);
      this.model = parseInput(day, this.input);
    } catch (error) {
      if (isNoAnswer(error) && error.code === 'limit') throw new InputError(error.message);
      const need = unmetNeed(error);
      throw need ? new InputError(`the input needs ${need}`) : error;
    }
    this.result = { year: day.year ?? HOME_YEAR, day: day.day, ms: { parse: this.elapsed() } };
  }

  /** Gives a part its model, and starts its clock. */
  start(part: Part): unknown {
    const model = this.day.pure || part === this.parts[0] ? this.model : parseInput(this.day, this.input);
    this.started = performance.now();
    return model;
  }

  finish(part: Part, outcome: string | Reason): unknown {
    this.result = withOutcome(this.result, part, outcome, this.elapsed());
    return this.options.onPart?.(part, this.result);
  }

  private elapsed(): number {
    return Math.round((performance.now() - this.started) * 1000) / 1000;
  }
}

/** The result, with one more part. */
export function withOutcome(result: Result, part: Part, outcome: string | Reason, partMs: number): Result {
  const { reasons, letters, ms, ...answers } = result;
  const key = partKey(part);
  const isAnswer = typeof outcome === 'string';
  const spelt = isAnswer && outcome.includes('\n') && readLetters(outcome);
  return Object.assign(
    answers,
    { [key]: isAnswer ? outcome : null },
    isAnswer ? reasons && { reasons } : { reasons: { ...reasons, [key]: outcome } },
    spelt ? { letters: { ...letters, [key]: spelt } } : letters && { letters },
    { ms: { ...ms, [key]: partMs } },
  );
}

/** Reads the engine's ways of saying that it cannot have a set, a typed array or a BigInt of that size. */
function unmetNeed(error: unknown): string | undefined {
  if (!(error instanceof RangeError)) return undefined;
  if (error.message.includes('maximum size exceeded'))
    return "more than 2^24 items in one Set or Map, which is JavaScript's limit";
  if (error.message.includes('Maximum BigInt size'))
    return "a BigInt of over 2^30 bits, which is JavaScript's limit";
  return error.message.includes('allocation failed') ? 'more memory than this machine allows' : undefined;
}

function reasonFor(error: unknown): Reason {
  if (isNoAnswer(error)) return { code: error.code, message: error.message };
  const need = unmetNeed(error);
  if (need) return { code: 'limit', message: `it needs ${need}` };
  throw error;
}

function answerText(part: Part, answer: unknown): string {
  const isPicture = answer instanceof Grid || answer instanceof PointSet;
  if (typeof answer === 'string' || typeof answer === 'bigint' || Number.isSafeInteger(answer) || isPicture)
    return String(answer);
  const shown = answer instanceof Promise ? 'a promise' : Array.isArray(answer) ? 'an array' : String(answer);
  const advice = Number.isInteger(answer) ? '; past 2^53 a number may have been rounded' : '';
  throw Object.assign(
    new TypeError(
      `part ${part} gave ${shown}, but an answer is a safe integer, a BigInt or a string${advice}`,
    ),
    { code: 'mistake' },
  );
}
