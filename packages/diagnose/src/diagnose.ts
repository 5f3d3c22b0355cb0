/** From a program and perhaps an input, to the smallest input on which the program is wrong. */
import { Input, UsageError, type Part } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import { Examiner, WRONG, type ExaminerSettings, type Fault, type Trial } from './examiner';
import { distance } from './layout';
import type { Runner } from './program';
import type { Answers, Puzzle } from './puzzle';
import { Search, type Failure, type SearchSettings } from './search';
import { sizeOf } from './shrink';

export type Settings = ExaminerSettings & SearchSettings;

export interface Difference {
  readonly part: Part;
  readonly text: string;
  readonly answers: Answers;
  /** The program's answer; or else `failure` says what it does instead. */
  readonly actual?: string;
  readonly failure?: string;
  readonly lineCounts: readonly [from: number, to: number];
  readonly isTypical: boolean;
  /** Whether showing `answers` would give away those of the user's own input. */
  readonly givesAway: boolean;
}

/** How the program did on the user's own input. */
interface OwnResult {
  readonly part: Part;
  readonly verdict: 'right' | 'too low' | 'too high' | 'wrong' | 'failed' | 'unfinished';
  readonly expected: string;
  readonly actual?: string;
  readonly failure?: string;
}

export interface Diagnosis {
  readonly runs: number;
  /** For each part judged, a line of output and the answer taken from it. */
  readonly readings: readonly { readonly part: Part; readonly line: string; readonly value: string }[];
  readonly own: readonly OwnResult[];
  /** Generated inputs on which the program was right. */
  readonly agreed: number;
  readonly difference?: Difference;
  readonly notes: readonly string[];
}

/** Shorter answers coincide by chance, and tell nothing about the user's own. */
const TELLTALE_DIGITS = 4;

export async function diagnose(
  puzzle: Puzzle,
  runner: Runner,
  ownFile: Uint8Array | undefined,
  settings: Settings,
): Promise<Diagnosis> {
  const examiner = new Examiner(puzzle, runner, settings, saverLike(ownFile));
  const search = new Search(puzzle, examiner, settings);
  const notes: string[] = [];

  const own = ownFile && (await examiner.put(new Input(ownFile).lines, puzzle.solve(ownFile), ownFile));
  const probes = await getAcquainted(puzzle, examiner, own, ownFile, settings, notes);

  const ownFault = own && examiner.fault(own);
  const start = own && ownFault ? { trial: own, fault: ownFault } : await search.hunt();
  const givesAway = ({ trial }: Failure): boolean =>
    own !== undefined && puzzle.parts.some((part) => tellsOf(trial, own, part));
  const smallest = start && (await search.minimise(start, (failure) => !givesAway(failure)));

  if (start && smallest)
    notes.push(...(await doubtsAbout(puzzle, examiner, search, start, smallest, ownFile)));
  else if (search.assumedSize !== undefined) {
    notes.push(
      `It is right only while the size stays ${search.assumedSize}. Every real input has that size, so this is no fault.`,
    );
  }
  for (const part of smallest ? [] : examiner.unseenParts) {
    notes.push(
      `No answer to part ${part} was found in the output, so it was not checked; see --part and --answer.`,
    );
  }
  if (search.cutShort > 0)
    notes.push(`${search.cutShort} of the runs passed the limit on time or output, and were not counted.`);
  if (!smallest && (own ? !examiner.isConclusive(own) : search.agreed === 0)) {
    const others = search.agreed > 0 ? `, though it was right on ${search.agreed} generated inputs` : '';
    const what = own ? 'your input' : 'any input';
    throw new UsageError(
      `the program did not finish on ${what} within the limits on time and output${others}; see --timeout`,
    );
  }

  return {
    runs: examiner.runs,
    readings: examiner.parts.flatMap((part) => {
      const found = probes.map((trial) => examiner.answer(trial, part)).find((one) => one !== undefined);
      return found ? [{ part, ...found }] : [];
    }),
    own: own ? examiner.parts.flatMap((part) => ownResult(examiner, own, part)) : [],
    agreed: search.agreed,
    difference: smallest && {
      part: smallest.fault.part,
      text: examiner.save(smallest.trial.lines),
      answers: smallest.trial.expected,
      ...outcomeOf(smallest.fault),
      lineCounts: [start.trial.lines.length, smallest.trial.lines.length],
      isTypical: puzzle.isFair(smallest.trial.lines),
      givesAway: givesAway(smallest),
    },
    notes,
  };
}

/** Whether showing one input's answer would tell the user their own. */
function tellsOf(shown: Trial, own: Trial, part: Part): boolean {
  const answer = own.expected[part];
  if (answer === undefined || answer !== shown.expected[part]) return false;
  const isMuchTheSame = answer.length === TELLTALE_DIGITS - 1 && sizeOf(shown.lines) * 4 > sizeOf(own.lines);
  return answer.length >= TELLTALE_DIGITS || isMuchTheSame || shown.lines.join() === own.lines.join();
}

/** A program may rely on its own file's line ends, and on whether the last line has one. */
function saverLike(file: Uint8Array | undefined): (lines: Lines) => string {
  const lineEnd = file?.includes(13) && file.includes(10) ? '\r\n' : '\n';
  const last = file === undefined || file.at(-1) === 10 ? lineEnd : '';
  return (lines) => lines.join(lineEnd) + last;
}

/** Learns where the program prints its answers, and makes sure that it reads our input and is steady. */
async function getAcquainted(
  puzzle: Puzzle,
  examiner: Examiner,
  own: Trial | undefined,
  ownFile: Uint8Array | undefined,
  { signal }: Settings,
  notes: string[],
): Promise<Trial[]> {
  const probes = own ? [own] : [];
  const others = [
    ...puzzle.generated(1, own ? 0 : 1),
    ...puzzle.generated(0.05, 2),
    ...puzzle.generated(0.01, 2, 3),
  ];
  for (const lines of others) {
    const expected = puzzle.answers(lines);
    // Two runs without an end are enough to wait for.
    if (expected && probes.filter((trial) => !examiner.isConclusive(trial)).length < 2)
      probes.push(await examiner.put(lines, expected));
  }
  if (probes.length === 0) throw new UsageError('this day has no generator, so name an input file');
  if (signal.aborted && !examiner.isConclusive(probes[0]))
    throw new UsageError('stopped before the first run had ended');
  examiner.learn(probes);

  const said = (trial: Trial): string =>
    examiner.parts.map((part) => examiner.answer(trial, part)?.value ?? 'nothing').join(' and ');
  const first = probes.find((trial) => examiner.isConclusive(trial)) ?? probes[0];
  const again = await examiner.put(first.lines, first.expected, first === own ? ownFile : undefined);
  if (examiner.isConclusive(again) && said(again) !== said(first)) throw unsteady(said(first), said(again));

  const asked = new Set(probes.map(({ expected }) => examiner.parts.map((part) => expected[part]).join()));
  if (asked.size > 2 && probes.every((trial) => said(trial) === said(first))) {
    const deaf = `the program says ${said(first)} whatever input it is given. If it opens a file by itself, use --file-name or {}`;
    // A constant that could be the answer to a real input most likely is one.
    const isRealAnswer = (part: Part): boolean => {
      const value = examiner.answer(first, part)?.value ?? '';
      return Object.values(first.expected).some(
        (answer) => value === answer || (value.length >= 3 && distance(value, answer) < 3),
      );
    };
    if (examiner.parts.some(isRealAnswer)) throw new UsageError(deaf);
    notes.push(`Note that ${deaf}.`);
  }
  return probes;
}

function unsteady(first: string, second: string): UsageError {
  return new UsageError(
    `the program answers differently on the same input: first ${first}, then ${second}. If that is not its answer, use --answer`,
  );
}

/** Reasons why the smallest input may show something other than a mistake in the puzzle's logic. */
async function doubtsAbout(
  puzzle: Puzzle,
  examiner: Examiner,
  search: Search,
  start: Failure,
  smallest: Failure,
  ownFile?: Uint8Array,
): Promise<string[]> {
  const { trial, fault } = smallest;
  const notes: string[] = [];
  const isRightOn = async (source: string): Promise<boolean> => {
    const retrial = await examiner.put(trial.lines, trial.expected, source);
    return examiner.isConclusive(retrial) && !examiner.fault(retrial, [fault.part]);
  };

  const clean = `${trial.lines.join('\n')}\n`;
  const isOwnFile = smallest === start && ownFile !== undefined;
  if ((isOwnFile || examiner.save(trial.lines) !== clean) && (await isRightOn(clean))) {
    notes.push(
      'It is right on the same text with plain LF line ends and one final newline: the trouble is how your file is saved.',
    );
  } else if (await isRightOn(examiner.save(trial.lines))) {
    throw unsteady(fault.found?.value ?? 'no answer', 'the right answer');
  }

  const usual = puzzle.departsFrom(trial.lines);
  if (usual !== undefined && puzzle.departsFrom(start.trial.lines) !== undefined && search.agreed > 0) {
    notes.push(
      `The difference appears only once the size changes from ${usual}, which every real input has and a correct program may assume.`,
    );
  } else if (usual !== undefined && !(await search.copesWithOtherSizes(smallest))) {
    notes.push(
      `It was right on no input of another size than ${usual}. If it assumes that size, as it may, use --keep-size.`,
    );
  }
  return notes;
}

function outcomeOf({ kind, found }: Fault): { actual?: string; failure?: string } {
  return kind === WRONG ? { actual: found?.value } : { failure: kind };
}

function ownResult(examiner: Examiner, own: Trial, part: Part): OwnResult[] {
  const expected = own.expected[part];
  if (expected === undefined) return [];
  if (!examiner.isConclusive(own)) return [{ part, expected, verdict: 'unfinished' }];
  const fault = examiner.fault(own, [part]);
  if (!fault) return [{ part, expected, verdict: 'right', actual: expected }];
  const { actual, failure } = outcomeOf(fault);
  if (actual === undefined) return [{ part, expected, verdict: 'failed', failure }];
  const areIntegers = [actual, expected].every((text) => /^-?\d+$/.test(text));
  return [
    {
      part,
      expected,
      actual,
      verdict: !areIntegers ? 'wrong' : BigInt(actual) < BigInt(expected) ? 'too low' : 'too high',
    },
  ];
}
