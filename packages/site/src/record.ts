/** What the site has told us about one day: the contents of `site.json`. Unknown keys are kept. */
import { UsageError, type Part } from '@aoc/core';
import { judge, type Verdict } from '@aoc/core/case';
import { partKey, type PartKey } from '@aoc/core/run';
import type { PuzzlePage } from './puzzle-page';
import type { Reply } from './reply';

interface Attempt {
  readonly part: Part;
  readonly answer: string;
  readonly at: string;
}

interface Guess extends Attempt {
  readonly verdict: Verdict;
}

export interface DayRecord {
  readonly version: 1;
  readonly accepted: Partial<Record<PartKey, string>>;
  readonly guesses: readonly Guess[];
  /** Answers that were about to be sent, and whose verdict was never recorded. */
  readonly unanswered?: readonly Attempt[];
  /** The second star of an event's last day, which has no answer. */
  readonly hasLastStar?: boolean;
  /** No answer is taken before this time. */
  readonly waitUntil?: string;
  /** The SHA-256 of `puzzle.md` as we wrote it, to tell whether the user has changed it since. */
  readonly puzzleHash?: string;
  /** How many parts have had their examples stored, so that what the user removes stays away. */
  readonly exampleParts?: number;
  /** Names the input that all this was said of. A record without it is taken to be of the `input.txt` beside it. */
  readonly inputHash?: string;
  /** The SHA-256 of the last token to which the site gave that input. */
  readonly tokenHash?: string;
  /** So many of the first guesses are older than `inputHash`, and may be another account's. */
  readonly inherited?: number;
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
  const { version, accepted, guesses, unanswered = [], waitUntil, inputHash = '', inherited = 0 } = record;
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
    Array.isArray(unanswered) &&
    unanswered.every((attempt) => typeof attempt?.answer === 'string') &&
    typeof inputHash === 'string' &&
    Number.isInteger(inherited) &&
    (waitUntil === undefined || !Number.isNaN(Date.parse(waitUntil)))
  );
}

export function tiedTo(record: DayRecord, inputHash: string, tokenHash: string): DayRecord {
  const inherited = record.inputHash ? record.inherited : record.guesses.length || undefined;
  return { ...record, inputHash, tokenHash, inherited };
}

export function acceptedAs(record: DayRecord, part: Part, answer: string): DayRecord {
  return { ...record, accepted: { ...record.accepted, [partKey(part)]: answer } };
}

export function findAttempt({ unanswered }: DayRecord, part: Part, answer: string): Attempt | undefined {
  return unanswered?.find((attempt) => attempt.part === part && compare(attempt.answer, answer) === 0);
}

export function withAttempt(record: DayRecord, part: Part, answer: string, now: number): DayRecord {
  const others = withoutAttempt(record, part, answer).unanswered ?? [];
  return { ...record, unanswered: [...others, { part, answer, at: new Date(now).toISOString() }] };
}

export function withoutAttempt(record: DayRecord, part: Part, answer: string): DayRecord {
  const others = record.unanswered?.filter((attempt) => attempt !== findAttempt(record, part, answer));
  return { ...record, unanswered: others?.length ? others : undefined };
}

export function withReply(
  before: DayRecord,
  part: Part,
  answer: string,
  reply: Reply,
  now: number,
): DayRecord {
  if (reply.kind === 'unrecognised') return before;
  const record = withoutAttempt(before, part, answer);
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

interface Known {
  readonly verdict: Verdict;
  readonly because: string;
  /** It rests on an inherited guess. */
  readonly isDoubtful?: true;
}

/** What the site would say to an answer, and how we know, if its earlier verdicts tell. */
export function knownVerdict(
  { accepted, guesses, inherited = 0 }: DayRecord,
  part: Part,
  answer: string,
): Known | undefined {
  const right = accepted[partKey(part)];
  if (right !== undefined) {
    const verdict = compare(answer, right) === 0 ? 'right' : judge(answer, right);
    return { verdict, because: `part ${part} is solved, and its answer was ${right}` };
  }
  const doubtful = verdictAmong(guesses.slice(0, inherited), part, answer);
  return (
    verdictAmong(guesses.slice(inherited), part, answer) ??
    (doubtful && {
      ...doubtful,
      because: `${doubtful.because}, unless that was for another account`,
      isDoubtful: true,
    })
  );
}

function verdictAmong(guesses: readonly Guess[], part: Part, answer: string): Known | undefined {
  for (const { answer: earlier, verdict } of guesses.filter(
    (guess) => guess.part === part && guess.verdict !== 'right',
  )) {
    const order = compare(answer, earlier);
    if (order === 0) return { verdict, because: `it was sent before, and was ${verdict}` };
    if ((verdict === 'too high' && order > 0) || (verdict === 'too low' && order < 0))
      return { verdict, because: `${earlier} was already ${verdict}` };
  }
  return undefined;
}

type Page = Pick<PuzzlePage, 'accepted' | 'hasBothStars'>;

/** A star is never lost and an answer never changes, so a record that a page contradicts holds another account's. */
function isContradicted(record: DayRecord, page: Page): boolean {
  const differs = (part: Part): boolean => {
    const [ours, theirs] = [record.accepted[partKey(part)], page.accepted.at(part - 1)];
    if (ours !== undefined && compare(ours, theirs ?? '') !== 0) return true;
    return theirs !== undefined && knownVerdict({ ...record, accepted: {} }, part, theirs) !== undefined;
  };
  return differs(1) || differs(2) || (record.hasLastStar === true && !page.hasBothStars);
}

/** The record itself, unless the page contradicts it. Then only the verdicts that are known to be this input's stay. */
export function withoutContradicted(record: DayRecord, page: Page): DayRecord {
  if (!isContradicted(record, page)) return record;
  const guesses = record.inputHash ? record.guesses.slice(record.inherited) : [];
  const kept = { ...record, accepted: {}, guesses, hasLastStar: undefined, inherited: undefined };
  return isContradicted(kept, page) ? { ...kept, guesses: [] } : kept;
}

/** Why an answer is not worth sending, if it is not. */
export function objectionTo(record: DayRecord, part: Part, answer: string): string | undefined {
  const { part1, part2 } = record.accepted;
  if (part === 2 && part2 === undefined && part1 !== undefined && compare(answer, part1) === 0)
    return 'it is the answer to part 1';
  const known = knownVerdict(record, part, answer);
  return known?.verdict === 'right' ? undefined : known?.because;
}
