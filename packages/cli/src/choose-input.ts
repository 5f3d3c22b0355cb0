/** Settles which day and which input a command is about. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { dayNumber, findDay, recognise } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import type { GivenParams } from '@aoc/core/run';
import { ownInputPath, showPath, type Context } from './context';
import { about } from './failure';
import { readBytes, readExpectation } from './read';
import { samplePath, type ShelvedDay } from './shelf';

export interface ChosenInput {
  readonly source: 'file' | 'stdin' | 'sample';
  readonly path?: string;
  /** What to call it in messages. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** From the case file beside it. */
  readonly params: GivenParams;
}

export interface Request {
  readonly day: ShelvedDay | undefined;
  /** A path, or `-`. */
  readonly file: string | undefined;
  readonly sample: boolean;
}

/** Reads `[day] [file | -]`, `--input` and `--sample`. */
export function parseRequest(
  context: Context,
  year: number,
  words: readonly string[],
  options: { input?: string; sample?: boolean },
): Request {
  const hasDay =
    words.length === 2 ||
    (words.length === 1 && (options.input !== undefined || dayNumber(words[0]) !== undefined));
  const day = hasDay ? findDay(context.days, year, words[0]) : undefined;
  const files = [words[hasDay ? 1 : 0], options.input].filter((file) => file !== undefined);
  const sample = options.sample === true;
  if (files.length + Number(sample) > 1) throw new UsageError('give one input: a file, --input or --sample');
  return { day, file: files[0], sample };
}

export function fileInput(context: Context, path: string, source: 'file' | 'sample' = 'file'): ChosenInput {
  const name = source === 'sample' ? 'the sample' : showPath(context, path);
  try {
    return { source, path, name, bytes: readBytes(path), params: readExpectation(path)?.params ?? {} };
  } catch (error) {
    throw about(name, error);
  }
}

/** The user's own input for a day, or else its sample. */
export function storedInput(context: Context, day: ShelvedDay, sample: boolean): ChosenInput {
  const own = ownInputPath(context, day);
  return !sample && existsSync(own) ? fileInput(context, own) : fileInput(context, samplePath(day), 'sample');
}

function givenInput(context: Context, { file, sample }: Request): ChosenInput | undefined {
  if (file !== undefined && file !== '-') return fileInput(context, resolve(context.cwd, file));
  if (file === '-' && !context.readStdin)
    throw new UsageError('standard input cannot be read here; name a file');
  const bytes = sample ? undefined : context.readStdin?.(file === '-');
  return bytes && { source: 'stdin', name: 'standard input', bytes, params: {} };
}

export async function chooseInput(
  context: Context,
  year: number,
  request: Request,
): Promise<{ day: ShelvedDay; input: ChosenInput }> {
  const input = givenInput(context, request);
  if (request.day)
    return { day: request.day, input: input ?? storedInput(context, request.day, request.sample) };
  if (!input) throw new UsageError('name a day or a file, as in "7" or "input.txt"');
  const day = await recognise(context.days, year, input.bytes).catch((error: unknown) => {
    throw about(input.name, error);
  });
  return { day, input };
}
