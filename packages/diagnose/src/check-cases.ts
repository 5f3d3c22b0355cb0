/** Runs a program on inputs whose answers are known, and says how it did on each. */
import { sortedBy, type Part } from '@aoc/core';
import { crashOf, type Run, type Runner } from './program';
import type { Answers } from './puzzle';
import { findAnswers } from './reading/find-answers';
import type { Wishes } from './reading/layout';
import { IN_A_COPY, noAnswerError, notesOnReading } from './reading/no-answer';
import { judgedParts, outcomeOf, type Outcome } from './reading/outcome';

type KnownCase = { readonly bytes: Uint8Array; readonly expected: Answers };

export interface CaseResult {
  readonly verdict: 'right' | 'wrong' | 'crashed' | 'timed out' | 'unchecked';
  readonly run: Run;
  readonly ms: number;
  readonly outcomes: readonly (Outcome & { readonly part: Part })[];
}

function verdictOf(run: Run, outcomes: readonly Outcome[]): CaseResult['verdict'] {
  const kinds = outcomes.map(({ kind }) => kind);
  if (kinds.length === 0 || run.ending === 'stopped') return 'unchecked';
  if (run.ending === 'timeout') return 'timed out';
  if (kinds.every((kind) => kind === 'right')) return 'right';
  if (run.ending === 'flood' || crashOf(run)) return 'crashed';
  return kinds.includes('wrong') || kinds.includes('fails') ? 'wrong' : 'unchecked';
}

/** The results come all at once, since it takes all the runs to settle where the answers stand. */
export async function checkCases<Case extends KnownCase>(
  runner: Runner,
  cases: readonly Case[],
  settings: Wishes & { timeoutMs: number; signal: AbortSignal; onRun(one: Case): void },
): Promise<{ results: (Case & CaseResult)[]; notes: string[] }> {
  const samples: (Case & Pick<CaseResult, 'run' | 'ms'>)[] = [];
  for (const one of cases) {
    if (settings.signal.aborted) break;
    settings.onRun(one);
    const started = performance.now();
    const run = await runner(one.bytes, settings.timeoutMs, settings.signal);
    samples.push({ ...one, run, ms: performance.now() - started });
  }
  const parts = ([1, 2] as const).filter((part) => cases.some(({ expected }) => part in expected));
  const largestFirst = sortedBy(samples, ({ bytes }) => -bytes.length);
  const reading = findAnswers(largestFirst, parts, settings);
  if (reading.parts.length === 0) throw noAnswerError(largestFirst[0].run, reading, settings);
  const results = samples.map((one) => {
    const outcomes = judgedParts(one, reading).map((part) => ({ part, ...outcomeOf(one, part, reading) }));
    return { ...one, outcomes, verdict: verdictOf(one.run, outcomes) };
  });
  const isAtFault = results.some(({ verdict }) => verdict === 'wrong');
  const neverRuns = !reading.layout[1] && results.every(({ verdict }) => verdict === 'crashed');
  const help = neverRuns ? [settings.advice?.() ?? [], IN_A_COPY].flat() : [];
  return { results, notes: [...notesOnReading(reading, isAtFault, settings), ...help] };
}
