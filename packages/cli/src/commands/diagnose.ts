import { join, resolve } from 'node:path';
import { findDay } from '@aoc/calendar/engine';
import { printable, UsageError } from '@aoc/core';
import { explainResult } from '@aoc/core/explanation';
import { partKey, runDay } from '@aoc/core/run';
import { diagnose, Puzzle, withProgram, type Diagnosis, type Difference, type Settings } from '@aoc/diagnose';
import { fileInput } from '../choose-input';
import { dayFolder, note, printJson, showPath, type Context } from '../context';
import { diagnosisText, findings } from '../diagnosis-text';
import { Exit } from '../exit';
import { withInterrupt } from '../interrupt';
import { parseArguments, parseNumber, parsePart } from '../options';
import { caseFileOf } from '../read';
import type { ShelvedDay } from '../shelf';
import { solveInput } from '../solution';
import { createFile, createNumbered, jsonText } from '../store';
import { showProgress } from '../terminal';

const OPTIONS = {
  part: 'value',
  reveal: 'flag',
  json: 'flag',
  'file-name': 'value',
  answer: 'value',
  tricky: 'flag',
  'keep-size': 'flag',
  timeout: 'value',
  'time-limit': 'value',
} as const;

const SECONDS = { min: 0.1, max: 86_400 };

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  const command = args.slice(split + 1);
  if (!command[0])
    throw new UsageError('name your program after --, as in "aoc diagnose 1 input.txt -- python3 day1.py"');
  const { options, words, year } = parseArguments(args.slice(0, split), context.env, OPTIONS, 2);
  if (words.length === 0)
    throw new UsageError('name a day, as in "aoc diagnose 1 input.txt -- python3 day1.py"');
  const day = findDay(context.days, year, words[0]);
  const part = parsePart(options.part);
  const timeLimit = parseNumber('time-limit', options['time-limit'], SECONDS) ?? 120;
  const settings = {
    part,
    pattern: parsePattern(options.answer),
    tricky: options.tricky,
    keepSize: options['keep-size'],
    timeoutMs: (parseNumber('timeout', options.timeout, SECONDS) ?? 15) * 1000,
  };

  const { default: solver } = await day.solver();
  if (part === 2 && !solver.part2) throw new UsageError(`day ${day.day} has no part 2`);
  const input = words[1] === undefined ? undefined : fileInput(context, resolve(context.cwd, words[1]));
  if (input) {
    const { result } = await solveInput(context, day, { ...input, params: {} }, part);
    for (const [key, reason] of Object.entries(result.reasons ?? {})) {
      note(context, `Part ${key.slice(-1)} has no answer on ${input.name}: ${printable(reason.message)}`);
    }
    if (!result.part1 && !result.part2) return Exit.NoAnswer;
  }

  const puzzle = new Puzzle({
    day: solver,
    generator: (await day.generator?.())?.default,
    shrinker: (await day.shrinker?.())?.default,
  });
  const program = { command, cwd: context.cwd, env: context.env, fileName: options['file-name'] };
  const diagnosis = await withLimits(context, timeLimit, (limits) =>
    withProgram(program, (runner) => diagnose(puzzle, runner, input?.bytes, { ...settings, ...limits })),
  );
  await report(context, day, diagnosis, options);
  return diagnosis.difference ? Exit.CheckFailed : Exit.Done;
}

function parsePattern(source: string | undefined): RegExp | undefined {
  try {
    return source === undefined ? undefined : new RegExp(source);
  } catch (error) {
    throw new UsageError(`--answer takes a regular expression. ${(error as SyntaxError).message}`);
  }
}

/** Shows progress, and stops the search at Ctrl-C or the time limit. */
function withLimits(
  context: Context,
  seconds: number,
  search: (limits: Pick<Settings, 'signal' | 'onRun'>) => Promise<Diagnosis>,
): Promise<Diagnosis> {
  return withInterrupt(async (interrupt) => {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(`at the time limit of ${seconds} s`), seconds * 1000);
    interrupt.addEventListener('abort', () => stop.abort('early'));
    try {
      const onRun: Settings['onRun'] = (runs, lines) =>
        showProgress(context.err, `Run ${runs}: ${lines.length} lines. Ctrl-C gives the best so far.`);
      const diagnosis = await search({ signal: stop.signal, onRun });
      return stop.signal.aborted
        ? {
            ...diagnosis,
            notes: [...diagnosis.notes, `Stopped ${stop.signal.reason}; this is the best so far.`],
          }
        : diagnosis;
    } finally {
      clearTimeout(timer);
      showProgress(context.err, '');
    }
  });
}

async function report(
  context: Context,
  day: ShelvedDay,
  diagnosis: Diagnosis,
  { reveal = false, json = false },
): Promise<void> {
  const { difference, runs } = diagnosis;
  const isSecret = difference?.givesAway === true && !reveal;
  const saved = difference && showPath(context, saveCase(context, day, difference, isSecret));
  const notes = [...diagnosis.notes];
  if (difference?.isTypical === false)
    notes.push(
      'This input goes beyond what real ones do: a program may fail on it and still be right on every real input.',
    );
  if (isSecret)
    notes.push('The right answer here would give away the one to your own input; --reveal shows it.');

  if (json) {
    const found = difference && {
      part: difference.part,
      input: difference.text,
      expected: isSecret ? null : difference.answers[difference.part],
      actual: difference.actual ?? null,
    };
    printJson(context, { agrees: !difference, ...found, runs });
    const remarks = [
      ...findings(diagnosis, reveal),
      ...(difference?.failure ? [`The program ${difference.failure}.`] : []),
      ...notes,
      ...(saved ? [`Saved as ${saved}`] : []),
    ];
    for (const remark of remarks) note(context, printable(remark));
    return;
  }

  let working;
  if (difference && !isSecret && day.explainer) {
    const { default: solver } = await day.solver();
    const solved = {
      source: difference.text,
      result: runDay(solver, difference.text, { part: difference.part }),
    };
    [working] = explainResult(solved, (await day.explainer()).default, true).parts;
  }
  context.out.write(
    diagnosisText(context.out, { ...diagnosis, notes }, { reveal, isSecret, saved, working }),
  );
}

function saveCase(
  context: Context,
  day: ShelvedDay,
  { text, answers }: Difference,
  isSecret: boolean,
): string {
  const path = createNumbered((number) => join(dayFolder(context, day), `diagnose-${number}.txt`), text);
  const expected = isSecret
    ? {}
    : Object.fromEntries(([1, 2] as const).map((part) => [partKey(part), answers[part]]));
  createFile(caseFileOf(path), jsonText(expected));
  return path;
}
