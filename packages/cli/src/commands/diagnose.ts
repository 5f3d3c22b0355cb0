import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isUsersDay } from '@aoc/calendar/dates';
import { findDay, originalOf, type Entry } from '@aoc/calendar/engine';
import { printable, UsageError, type Part } from '@aoc/core';
import {
  answersIn,
  diagnose,
  Puzzle,
  withProgram,
  type Diagnosis,
  type OwnInput,
  type Settings,
} from '@aoc/diagnose';
import { Runner } from '@aoc/runner';
import { ownInputPath, samplesOf } from '@aoc/workspace';
import { fileInput, type ChosenInput } from '../choose-input';
import type { Context } from '../context';
import { asProgram } from '../diagnosis/day-runner';
import { report } from '../diagnosis/report';
import { Exit } from '../exit';
import { withInterrupt } from '../interrupt';
import {
  parseArguments,
  parseNumber,
  parsePart,
  parsePattern,
  SECONDS,
  splitAtProgram,
  withTimeout,
} from '../options';
import { note } from '../print';
import { factsOf, generated, programLimitMs, sideLimit } from '../runs';
import { solveInput } from '../solution';
import { USAGE } from '../usage';

const DEFAULT_TIME_LIMIT_S = 120;
/** How long the user's first solution may take on a cut-down input, where it may also never end. */
const CANDIDATE_TIMEOUT_MS = 2000;
const EXAMPLE = '"aoc diagnose 1 input.txt -- python3 day1.py"';

export async function run(args: readonly string[], given: Context): Promise<Exit> {
  const { ours: ownArgs, command } = splitAtProgram(args);
  const { options, words, year } = parseArguments(
    ownArgs,
    given.env,
    USAGE.diagnose,
    command[0] ? 2 : Infinity,
  );
  const context = withTimeout(given, options.timeout);
  if (words.length === 0) throw new UsageError(`name a day, as in ${EXAMPLE}`);
  const named = findDay(context.days, year, words[0]);
  const day = originalOf(context.days, named) ?? named;
  const isVariant = !command[0];
  if (isVariant && (day === named || words.length > 2))
    throw new UsageError(`name your program after --, as in ${EXAMPLE}`);
  if (words.length > 1 && options.input !== undefined)
    throw new UsageError('give one input: a file or --input');
  const file = words.at(1) ?? options.input;
  const part = parsePart(options.part);
  const timeLimit = parseNumber('time-limit', options['time-limit'], SECONDS) ?? DEFAULT_TIME_LIMIT_S;
  const timeoutMs = programLimitMs(context);
  const settings = {
    part,
    timeoutMs,
    pattern: parsePattern(options.answer),
    tricky: options.tricky,
    keepSize: options['keep-size'],
  };

  const { parts } = await factsOf(context, day);
  if (isVariant) await factsOf(context, named); // says so if it does not compile
  if (part === 2 && !parts.includes(2)) throw new UsageError(`day ${day.day} has no part 2`);
  // The search calls it in this process, so one that never ends must show here.
  if (isUsersDay(day) && day.generator)
    await generated(context, day, 1, 1, { role: 'aside', limit: sideLimit(context) });
  const input =
    file === undefined
      ? defaultInput(context, day, isVariant)
      : fileInput(context, resolve(context.cwd, file));
  const ours = input && !isUsersDay(day) ? await ourAnswers(context, day, input, part) : undefined;
  if (ours && Object.keys(ours.answers).length === 0) return Exit.NoAnswer;

  // One each, so that a variant cannot spoil its original.
  const runners = [day, named].map(() => new Runner(context.runner.setup));
  const [original, variant] = [day, named].map((entry, index) => asProgram(runners[index], entry, part));
  const closeAll = (): Promise<unknown> => Promise.all(runners.map((runner) => runner.close()));
  const diagnosis = await withLimits(context, timeLimit, async (limits) => {
    limits.signal.addEventListener('abort', closeAll);
    const solveWithin = async (text: string | Uint8Array, ms: number): Promise<OwnInput['answers']> =>
      (await original(text, ms, limits.signal)).answers ?? {};
    const puzzle = new Puzzle({
      day: isUsersDay(day)
        ? { parts, solve: (text) => solveWithin(text, CANDIDATE_TIMEOUT_MS) }
        : (await day.solver()).default,
      generator: (await day.generator?.())?.default,
      shrinker: (await day.shrinker?.())?.default,
    });
    const own = ours ?? (input && { bytes: input.bytes, answers: await solveWithin(input.bytes, timeoutMs) });
    if (input && Object.keys(own?.answers ?? {}).length === 0)
      note(
        context,
        `${day.name} gives no answer on ${input.name} in time, so only smaller cuts of it are compared.`,
      );
    const examine = (program: typeof variant, advice?: Settings['advice']): Promise<Diagnosis> =>
      diagnose(puzzle, program, own, { ...settings, ...limits, advice });
    return isVariant
      ? examine(variant)
      : withProgram({ command, cwd: context.cwd, env: context.env, fileName: options['file-name'] }, examine);
  }).finally(closeAll);

  await report(context, day, diagnosis, { ...options, isVariant });
  return diagnosis.difference ? Exit.CheckFailed : diagnosis.obstacle === undefined ? Exit.Done : Exit.Usage;
}

/** A variant shares its day's input. Where there is none and nothing can be generated, a sample is better than nothing. */
function defaultInput(context: Context, day: Entry, isVariant: boolean): ChosenInput | undefined {
  const paths = isVariant
    ? [ownInputPath(context, day), ...(day.generator ? [] : samplesOf(context, day))]
    : [];
  const path = paths.find((one) => existsSync(one));
  return path === undefined ? undefined : fileInput(context, path);
}

async function ourAnswers(
  context: Context,
  day: Entry,
  input: ChosenInput,
  part: Part | undefined,
): Promise<OwnInput> {
  const { result } = await solveInput(
    context,
    day,
    { ...input, expected: {} },
    { role: 'aside', limit: undefined },
  );
  const isAsked = (key: string): boolean => part === undefined || key.endsWith(String(part));
  for (const [key, reason] of Object.entries(result.reasons ?? {}).filter(([key]) => isAsked(key)))
    note(context, `Part ${key.slice(-1)} has no answer on ${input.name}: ${printable(reason.message)}`);
  const answers = answersIn(result);
  return { bytes: input.bytes, answers: Object.keys(answers).some(isAsked) ? answers : {} };
}

/** Shows progress, and stops the search at Ctrl-C or the time limit. */
function withLimits(
  context: Context,
  seconds: number,
  search: (limits: Pick<Settings, 'signal' | 'onRun' | 'onFinding'>) => Promise<Diagnosis>,
): Promise<Diagnosis> {
  return withInterrupt(async (interrupt) => {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(`at the time limit of ${seconds} s`), seconds * 1000);
    interrupt.addEventListener('abort', () => stop.abort('early'));
    try {
      let doing = 'Diagnosing';
      const onRun: Settings['onRun'] = (runs, lines) =>
        (doing = `Run ${runs}: ${lines.length} lines. Ctrl-C gives the best so far.`);
      const limits = { signal: stop.signal, onRun, onFinding: (finding: string) => note(context, finding) };
      const diagnosis = await context.progress.during(
        () => doing,
        () => search(limits),
      );
      return stop.signal.aborted
        ? {
            ...diagnosis,
            notes: [...diagnosis.notes, `Stopped ${stop.signal.reason}; this is the best so far.`],
          }
        : diagnosis;
    } finally {
      clearTimeout(timer);
    }
  });
}
