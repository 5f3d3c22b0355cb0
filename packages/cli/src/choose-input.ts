/** Settles which day and which input a command is about. */
import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { parseDay } from '@aoc/calendar/dates';
import { findDay, recognise, type Entry } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import type { Expectation } from '@aoc/core/case';
import { ownInputPath, packageFolder, readBytes, readExpectation, sampleName } from '@aoc/workspace';
import type { Context } from './context';
import { tagged } from './failure';
import { showPath } from './paths';
import { note } from './print';
import { findSample } from './samples';

export interface ChosenInput {
  readonly source: 'file' | 'stdin' | 'sample';
  readonly path?: string;
  /** What to call it in messages. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The case file beside it. */
  readonly expected: Expectation;
}

export interface Request {
  readonly day: Entry | undefined;
  /** A path, or `-`. */
  readonly file: string | undefined;
  /** Whether the sample is asked for, or the name of one. */
  readonly sample: boolean | string;
}

/** Reads `[day] [file | -]`, `--input` and `--sample`. */
export function parseRequest(
  context: Context,
  year: number,
  words: readonly string[],
  { input, sample = false }: { input?: string; sample?: boolean | string },
): Request {
  const hasDay =
    words.length === 2 ||
    (words.length === 1 && (input !== undefined || parseDay(words[0], year) !== undefined));
  const day = hasDay ? findDay(context.days, year, words[0]) : undefined;
  // As in `7 --sample example-2`.
  if (sample === true && words.length === 2 && input === undefined)
    return { day, file: undefined, sample: words[1] };
  const files = [words[hasDay ? 1 : 0], input].filter((file) => file !== undefined);
  if (files.length + Number(sample !== false) > 1)
    throw new UsageError('give one input: a file, --input or --sample');
  return { day, file: files[0], sample };
}

/** Without `expected`, that is read from the case file. */
export function fileInput(
  context: Context,
  path: string,
  source: 'file' | 'sample' = 'file',
  expected?: Expectation,
): ChosenInput {
  const sample = sampleName(path) === 'sample' ? 'the sample' : `the sample ${sampleName(path)}`;
  const name = source === 'sample' ? sample : showPath(context, path);
  try {
    return { source, path, name, bytes: readBytes(path), expected: expected ?? readExpectation(path) ?? {} };
  } catch (error) {
    throw tagged(error, { inputName: name });
  }
}

/** The user's own input for a day, or else its sample. */
export function storedInput(context: Context, day: Entry, sample: boolean | string): ChosenInput {
  const own = ownInputPath(context, day);
  if (sample === false && existsSync(own)) return fileInput(context, own);
  return fileInput(
    context,
    findSample(context, day, typeof sample === 'string' ? sample : undefined),
    'sample',
  );
}

async function givenInput(context: Context, { file, sample }: Request): Promise<ChosenInput | undefined> {
  if (file !== undefined && file !== '-') return fileInput(context, resolve(context.cwd, file));
  if (file === '-' && !context.readStdin)
    throw new UsageError('standard input cannot be read here; name a file');
  const bytes = sample === false ? await context.readStdin?.(file === '-') : undefined;
  return bytes && { source: 'stdin', name: 'standard input', bytes, expected: {} };
}

/** The day in whose package the user stands. */
function dayAround(context: Context): Entry | undefined {
  return context.days.find((day) => (context.cwd + sep).startsWith(packageFolder(context, day) + sep));
}

export async function chooseInput(
  context: Context,
  year: number,
  request: Request,
): Promise<{ day: Entry; input: ChosenInput }> {
  const input = await givenInput(context, request);
  const named = request.day ?? (input ? undefined : dayAround(context));
  if (named) return { day: named, input: input ?? storedInput(context, named, request.sample) };
  if (!input) throw new UsageError('name a day or a file, as in "7" or "input.txt"');
  const { day, oddLines } = await recognise(context.days, year, input.bytes).catch((error: unknown) => {
    throw tagged(error, { inputName: input.name });
  });
  if (oddLines.length > 0)
    note(
      context,
      `Taken as day ${day.day}, whose inputs it looks like but for ${oddLines.length > 1 ? 'lines' : 'line'} ${oddLines.join(', ')}.`,
    );
  return { day, input };
}
