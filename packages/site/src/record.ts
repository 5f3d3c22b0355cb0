/** What the site has told us about one day: the contents of `site.json`. Unknown keys are kept. */
import { UsageError, type Part } from '@aoc/core';
import { partKey, type PartKey } from '@aoc/core/run';
import type { Reply, Verdict } from './reply';

interface Guess {
  readonly part: Part;
  readonly answer: string;
  readonly verdict: Verdict;
  readonly at: string;
}

export interface DayRecord {
  readonly version: 1;
  readonly accepted: Partial<Record<PartKey, string>>;
  readonly guesses: readonly Guess[];
  /** No answer is taken before this time. */
  readonly waitUntil?: string;
  /** The SHA-256 of `puzzle.md` as we wrote it, to tell whether the user has changed it since. */
  readonly puzzleHash?: string;
}

export const NEW_RECORD: DayRecord = { version: 1, accepted: {}, guesses: [] };

const VERDICTS: readonly unknown[] = ['right', 'wrong', 'too high', 'too low'] satisfies Verdict[];

export function parseRecord(json: string, name: string): DayRecord {
  let record: Partial<DayRecord> | null = null;
  try {
    record = JSON.parse(json) as Partial<DayRecord> | null;
  } catch {
    // Reported below, like any other damage.
  }
  if (typeof record?.version === 'number' && record.version > NEW_RECORD.version) {
    throw new UsageError(
      `${name} is in format ${record.version}, which needs a newer aoc; it was left as it is`,
    );
  }
  if (!record || !isWhole(record))
    throw new UsageError(`${name} is damaged, and was left as it is; mend it or move it away`);
  return record;
}

function isWhole(record: Partial<DayRecord>): record is DayRecord {
  const { version, accepted, guesses, waitUntil } = record;
  const isGuess = (guess: Guess | null): boolean =>
    (guess?.part === 1 || guess?.part === 2) &&
    typeof guess.answer === 'string' &&
    VERDICTS.includes(guess.verdict);
  return (
    version === NEW_RECORD.version &&
    typeof accepted === 'object' &&
    accepted !== null &&
    Object.values(accepted).every((answer) => typeof answer === 'string') &&
    Array.isArray(guesses) &&
    guesses.every(isGuess) &&
    (waitUntil === undefined || !Number.isNaN(Date.parse(waitUntil)))
  );
}

export function acceptedAs(record: DayRecord, part: Part, answer: string): DayRecord {
  return { ...record, accepted: { ...record.accepted, [partKey(part)]: answer } };
}

export function withReply(
  record: DayRecord,
  part: Part,
  answer: string,
  reply: Reply,
  now: number,
): DayRecord {
  if (reply.kind !== 'verdict' && reply.kind !== 'too soon') return record;
  const waiting = {
    ...record,
    waitUntil: reply.waitMs > 0 ? new Date(now + reply.waitMs).toISOString() : undefined,
  };
  if (reply.kind === 'too soon') return waiting;
  const guesses = [
    ...record.guesses,
    { part, answer, verdict: reply.verdict, at: new Date(now).toISOString() },
  ];
  return { ...(reply.verdict === 'right' ? acceptedAs(waiting, part, answer) : waiting), guesses };
}

/** Below, equal to or above 0 as `a` is to `b`; NaN if they differ and are not both integers. */
function compare(a: string, b: string): number {
  return [a, b].every((text) => /^-?\d+$/.test(text)) ? Number(BigInt(a) - BigInt(b)) : a === b ? 0 : NaN;
}

/** Why an answer is known to be wrong, if it is. */
export function objectionTo(
  { accepted, guesses }: DayRecord,
  part: Part,
  answer: string,
): string | undefined {
  const right = accepted[partKey(part)];
  if (right !== undefined)
    return compare(answer, right) === 0 ? undefined : `part ${part} is solved, and its answer was ${right}`;
  if (part === 2 && accepted.part1 !== undefined && compare(answer, accepted.part1) === 0)
    return 'it is the answer to part 1';
  for (const { answer: earlier, verdict } of guesses.filter(
    (guess) => guess.part === part && guess.verdict !== 'right',
  )) {
    const order = compare(answer, earlier);
    if (order === 0) return `it was sent before, and was ${verdict}`;
    if ((verdict === 'too high' && order > 0) || (verdict === 'too low' && order < 0))
      return `${earlier} was already ${verdict}`;
  }
  return undefined;
}
