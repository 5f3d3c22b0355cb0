/** Solves an input step by step, so that each step can be named, limited and lost by itself. */
import { isUsersDay } from '@aoc/calendar/dates';
import type { Entry } from '@aoc/calendar/engine';
import type { Part } from '@aoc/core';
import { partKey, withOutcome, type GivenParams, type PartKey, type Result } from '@aoc/core/run';
import type { Facts } from './facts';
import { CutOff } from './limits';
import { solveQuickly } from './quickly';
import type { CallOptions, Runner } from './runner';

export interface Solved {
  readonly facts: Facts;
  readonly result: Result;
  /** In the result, these parts have the code `limit`. */
  readonly cutOffs: Partial<Record<PartKey, CutOff>>;
}

export interface SolveOptions extends CallOptions {
  readonly part?: Part;
  readonly params?: GivenParams;
  /** Called as each part ends. The next one waits for it, and it may use the runner. */
  onPart?(part: Part, soFar: Solved): unknown;
}

function asCutOff(error: unknown): CutOff {
  if (error instanceof CutOff) return error;
  throw error;
}

export async function solve(
  runner: Runner,
  day: Entry,
  input: Uint8Array,
  options: SolveOptions = {},
): Promise<Solved> {
  const { part: asked, params, limit, onPart } = options;
  const quick = runner.setup.trustsOurDays && !isUsersDay(day) && (await solveQuickly(day, input, options));
  if (quick) {
    for (const part of partsAsked(quick.facts, asked)) await onPart?.(part, quick);
    return quick;
  }

  // These stand if the day does not even load.
  let facts: Facts = { day: day.day, title: '', parts: [1, 2] };
  let result: Result = { year: day.year, day: day.day, ms: { parse: 0 } };
  let cutOffs: Solved['cutOffs'] = {};
  let opened = { id: 0, generation: 0 };
  const solvePart = (part: Part, how: CallOptions = options): ReturnType<typeof runner.call<'solve'>> =>
    runner.call(`part ${part}`, 'solve', [opened.id, part], how);
  const open = async (): Promise<undefined> => {
    facts = await runner.call('loading', 'load', [day.name], options);
    const { id, parsed } = await runner.call(
      'parsing',
      'parse',
      [day.name, input, { part: asked, params }],
      options,
    );
    opened = { id, generation: runner.generation };
    if (!('part1' in result)) result = parsed;
    // Part 2 may count on what part 1 left in a variable.
    else if (!cutOffs.part1) await solvePart(1, { limit, audience: { during: options.audience?.during } });
    return undefined;
  };

  let obstacle = await open().catch(asCutOff);
  for (const part of partsAsked(facts, asked)) {
    if (limit && limit.leftMs <= 0) obstacle ??= cutOffs.part1;
    if (!obstacle && runner.generation !== opened.generation)
      obstacle = await runner.settle().then(open).catch(asCutOff);
    const ended = obstacle ?? (await solvePart(part).catch(asCutOff));
    if (ended instanceof CutOff) {
      const ms = ended === cutOffs.part1 ? 0 : Math.round(ended.ms);
      cutOffs = { ...cutOffs, [partKey(part)]: ended };
      result = withOutcome(result, part, { code: ended.code, message: ended.message }, ms);
    } else result = withOutcome(result, part, ended.outcome, ended.ms);
    await onPart?.(part, { facts, result, cutOffs });
  }
  return { facts, result, cutOffs };
}

function partsAsked({ parts }: Facts, asked: Part | undefined): Part[] {
  return parts.filter((part) => part === (asked ?? part));
}
