/** Saves what a diagnosis found, and prints it as text or as JSON. */
import { join } from 'node:path';
import type { Entry } from '@aoc/calendar/engine';
import { printable } from '@aoc/core';
import type { PartExplanation } from '@aoc/core/explanation';
import { partKey } from '@aoc/core/run';
import type { Diagnosis, Difference } from '@aoc/diagnose';
import { solve } from '@aoc/runner';
import { caseFileOf, createFile, createNumbered, dayFolder, jsonText } from '@aoc/workspace';
import type { Context } from '../context';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import { audienceOf, sideLimit } from '../runs';
import { diagnosisText, findings, lastWordsLines, type Extras } from './text';

interface Options {
  readonly reveal?: boolean;
  readonly hint?: boolean;
  readonly json?: boolean;
  readonly isVariant: boolean;
}

/** `day` is the one that gave the right answers. */
export async function report(
  context: Context,
  day: Entry,
  found: Diagnosis,
  options: Options,
): Promise<void> {
  const { reveal = false, isVariant } = options;
  const { difference, obstacle } = found;
  const isSecret = difference?.givesAway === true && !reveal;
  const saved = difference && showPath(context, saveCase(context, day, difference, isSecret));
  const diagnosis = {
    ...found,
    notes: [...found.notes, ...(await furtherNotes(day, found, isSecret, options))],
  };
  const extras = { reveal, isSecret, isVariant, saved };

  if (options.json) return reportJson(context, diagnosis, extras);
  const working = difference && !isSecret ? await workingOf(context, day, difference) : undefined;
  context.out.write(diagnosisText(context.out, diagnosis, { ...extras, working }));
  if (obstacle !== undefined && found.verdict !== 'slow') note(context, `aoc: ${printable(obstacle)}`);
}

async function furtherNotes(
  day: Entry,
  { difference, verdict, own }: Diagnosis,
  isSecret: boolean,
  { hint }: Options,
): Promise<string[]> {
  const notes: string[] = [];
  if (difference?.isTypical === false)
    notes.push(
      'This input goes beyond what real ones do: a program may fail on it and still be right on every real input.',
    );
  if (difference && !day.shrinker)
    notes.push(
      `"Right" is what ${day.name} gives. The input was cut down with no knowledge of the puzzle, so check that it is a valid one.`,
    );
  if (isSecret)
    notes.push('The right answer here would give away the one to your own input; --reveal shows it.');
  const idea = (await day.shrinker?.())?.default.hint;
  const isSlow = verdict === 'slow' || own.some((result) => result.verdict === 'unfinished');
  if (idea !== undefined && hint) notes.push(`Hint: ${idea}`);
  else if (isSlow)
    notes.push(
      `--timeout gives it longer${idea === undefined ? '' : ", and --hint gives a nudge towards the day's idea"}.`,
    );
  return notes;
}

function reportJson(context: Context, diagnosis: Diagnosis, extras: Extras): void {
  const { verdict, difference, obstacle, runs, notes, agreed, own, readings } = diagnosis;
  const found = difference && {
    part: difference.part,
    input: difference.text,
    expected: extras.isSecret ? null : difference.answers[difference.part],
    actual: difference.actual ?? null,
  };
  const outcome =
    obstacle === undefined
      ? { agrees: !difference, ...found }
      : { error: { code: 'usage', message: obstacle } };
  printJson(context, {
    ...outcome,
    ...(verdict === 'agrees' && {
      inputs: agreed + Math.sign(own.length),
      parts: readings.map(({ part }) => part),
    }),
    runs,
    verdict,
  });
  const remarks = [
    ...findings(context.err, diagnosis, extras),
    ...(difference?.failure
      ? [printable(`The program ${difference.failure}.`), ...lastWordsLines(difference)]
      : []),
    ...[difference?.summary ?? [], notes].flat().map(printable),
    ...(extras.saved ? [`Saved as ${extras.saved}`] : []),
  ];
  for (const remark of remarks) note(context, remark);
}

async function workingOf(
  context: Context,
  day: Entry,
  { text, part }: Difference,
): Promise<PartExplanation | undefined> {
  if (!day.explainer) return undefined;
  const options = {
    part,
    limit: sideLimit(context),
    audience: audienceOf(context, 'aside', day),
  };
  const { result } = await solve(context.runner, day, Buffer.from(text), options);
  const explaining = context.runner.call(
    'explaining',
    'explain',
    [day.name, { source: text, result }, true],
    options,
  );
  // The finding stands without it.
  return (await explaining.catch(() => undefined))?.parts[0];
}

function saveCase(context: Context, day: Entry, { text, answers }: Difference, isSecret: boolean): string {
  const path = createNumbered((number) => join(dayFolder(context, day), `diagnose-${number}.txt`), text);
  const expected = isSecret
    ? {}
    : Object.fromEntries(([1, 2] as const).map((part) => [partKey(part), answers[part]]));
  createFile(caseFileOf(path), jsonText(expected));
  return path;
}
