/** `aoc verify -- <program>`: a program in any language, on the cases of one day. It needs no solver of ours. */
import { parseDay } from '@aoc/calendar/dates';
import { count, printable, UsageError, type Part } from '@aoc/core';
import { isGuessed, type Expectation } from '@aoc/core/case';
import { partKey } from '@aoc/core/run';
import { checkCases, crashOf, lastWordsOf, withProgram, type Answers, type CaseResult } from '@aoc/diagnose';
import { alignColumns } from '@aoc/render/terminal/columns';
import { paint } from '@aoc/render/terminal/styled';
import { readBytes, readExpectation, type CaseFile } from '@aoc/workspace';
import { caseFolder, casesIn, nothingToCheck, totalsOf, type Status } from '../case-folder';
import type { Context } from '../context';
import { Exit } from '../exit';
import { withInterrupt } from '../interrupt';
import { parsePart, parsePattern, type Arguments } from '../options';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import { programLimitMs } from '../runs';
import { formatMs } from '../terminal';
import type { USAGE } from '../usage';

interface Case extends CaseFile {
  readonly stated: Expectation;
  /** The answers that a program can be held to. */
  readonly expected: Answers;
}

interface Row extends CaseFile {
  readonly status: Status;
  readonly verdict: CaseResult['verdict'];
  readonly ms: number | null;
  readonly messages: string[];
}

const VERDICTS = ['right', 'wrong', 'crashed', 'timed out', 'unchecked'] as const;
const LONGEST_MESSAGE = 160;

export async function verifyProgram(
  context: Context,
  command: readonly string[],
  { options, words, year }: Arguments<typeof USAGE.verify.properties>,
): Promise<Exit> {
  const date = options.day === undefined ? undefined : parseDay(options.day, year);
  if (options.day !== undefined && !date)
    throw new UsageError(`--day takes a day's number, not ${JSON.stringify(options.day)}`);
  const [part, pattern] = [parsePart(options.part), parsePattern(options.answer)];
  const folder = caseFolder(context, words[0], date?.year ?? year);
  const files = casesIn(folder, date?.day);
  if (files.some(({ day }) => day !== files[0].day))
    throw new UsageError(
      `${showPath(context, folder)} has several days; say with --day which one the program solves`,
    );
  const cases = files.map(caseOf);
  const known = cases
    .filter(({ expected }) => (part ? part in expected : Object.keys(expected).length > 0))
    .map((one) => ({ ...one, bytes: readBytes(one.path) }));
  if (known.length === 0) throw nothingToCheck(context, folder);

  let doing = 'Copying the folder';
  const onRun = ({ path }: Case): string => (doing = `Running on ${showPath(context, path)}`);
  const program = { command, cwd: context.cwd, env: context.env, fileName: options['file-name'] };
  const { results, notes } = await withInterrupt((signal) =>
    context.progress.during(
      () => doing,
      () =>
        withProgram(program, (runner, advice) =>
          checkCases<Case & { bytes: Uint8Array }>(runner, known, {
            part,
            pattern,
            timeoutMs: programLimitMs(context),
            signal,
            advice,
            onRun,
          }),
        ),
    ),
  );
  const rows = cases.map((one) =>
    rowOf(
      one,
      results.find(({ path }) => path === one.path),
      part,
    ),
  );
  const totals = totalsOf(rows);
  const parts = ([1, 2] as const).filter((one) =>
    results.some(({ outcomes }) => outcomes.some((outcome) => outcome.part === one)),
  );
  if (options.json) printJson(context, { ...totals, parts, cases: rows });
  else context.out.write(tableText(context, rows, parts));
  for (const text of notes) note(context, printable(text));
  const isCutShort = results.length < known.length || results.some(({ run }) => run.ending === 'stopped');
  return totals.failed > 0 ? Exit.CheckFailed : totals.passed > 0 && !isCutShort ? Exit.Done : Exit.Usage;
}

/** A program gets no parameters, and has no agreed way to refuse an input or to say that there is no answer. */
function caseOf(file: CaseFile): Case {
  const stated = readExpectation(file.path) ?? {};
  const parts = stated.error || Object.keys(stated.params ?? {}).length > 0 ? [] : ([1, 2] as const);
  const answers = parts.map((part) => [part, stated[partKey(part)]]).filter(([, answer]) => answer);
  return { ...file, stated, expected: Object.fromEntries(answers) };
}

function rowOf(one: Case, result: CaseResult | undefined, part: Part | undefined): Row {
  const verdict = result?.verdict ?? 'unchecked';
  return {
    day: one.day,
    path: one.path,
    status: verdict === 'right' ? 'passed' : verdict === 'unchecked' ? verdict : 'failed',
    verdict,
    ms: result ? Number(result.ms.toFixed(1)) : null,
    messages: result ? messagesOf(one, result) : [whyNotRun(one, part)],
  };
}

function whyNotRun({ stated, expected }: Case, part: Part | undefined): string {
  if (Object.keys(stated.params ?? {}).length > 0) return 'it needs parameters, which a program is not given';
  if (Object.keys(expected).length === 0) return 'no answer is known for it';
  return part && !(part in expected)
    ? `no answer to part ${part} is known for it`
    : 'stopped before it was run';
}

function messagesOf({ stated, expected }: Case, { run, outcomes, verdict }: CaseResult): string[] {
  if (run.ending === 'stopped') return ['stopped'];
  if (outcomes.length === 0) return ['its answer is known only for the other part'];
  const crash = run.ending === 'flood' ? 'prints without end' : crashOf(run);
  const ofParts = outcomes.flatMap((outcome) => {
    const { part, kind } = outcome;
    const guess = isGuessed(stated, partKey(part)) ? " (guessed from the puzzle's page)" : '';
    const wanted = `part ${part}: expected ${expected[part]}${guess}`;
    if (kind === 'wrong') return `${wanted}, got ${outcome.found.value}`;
    if (kind === 'fails' && !crash) return `${wanted}, but it ${outcome.how}`;
    if (kind === 'unread') return `part ${part} is printed, but not in its usual place; see --answer`;
    return kind === 'right' && verdict !== 'right' ? `part ${part} is right` : [];
  });
  const lastWords = lastWordsOf({ ...run, stdout: '' });
  const error = lastWords.findLast((line) => /error|exception|panic/i.test(line)) ?? lastWords.at(-1);
  return crash ? [...ofParts, `it ${crash}${error ? `: ${error.trim()}` : ''}`] : ofParts;
}

function tableText(context: Context, rows: readonly Row[], parts: readonly Part[]): string {
  const cells = rows.map(({ verdict, ms, path, messages }) => [
    verdict,
    ms === null ? '' : formatMs(ms),
    printable(showPath(context, path)),
    printable(messages.map((message) => message.slice(0, LONGEST_MESSAGE)).join('; ')),
  ]);
  const lines = alignColumns(cells, 'lrll').map((line, index) => {
    const { status, verdict } = rows[index];
    const tone = status === 'passed' ? 'good' : status === 'failed' ? 'bad' : 'muted';
    return paint(context.out, tone, verdict) + line.slice(verdict.length).trimEnd();
  });
  const totals = VERDICTS.map((verdict) => `${count(rows, (row) => row.verdict === verdict)} ${verdict}`);
  const scope = parts.length === 1 ? `, in part ${parts[0]} alone` : '';
  return `${[...lines, totals.filter((text) => !text.startsWith('0 ')).join(', ') + scope].join('\n')}\n`;
}
