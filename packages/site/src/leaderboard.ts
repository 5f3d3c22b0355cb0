/** A private leaderboard. The site asks for at most one request in 15 minutes, so its reply is kept that long. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { unlockTime } from '@aoc/calendar/dates';
import { readText, replaceFile, type Workspace } from '@aoc/workspace';
import type { Site } from './client';
import { SiteError } from './error';
import { stateFolder } from './turns';

const KEPT_MS = 15 * 60_000;

export interface Member {
  /** Members who are level share one. */
  readonly rank: number;
  readonly id: number;
  readonly name: string | null;
  readonly score: number;
  readonly stars: number;
  /** For each day with a star, how long after the unlock each part was solved. */
  readonly seconds: Readonly<Partial<Record<number, readonly number[]>>>;
}

/** Old events give numbers as strings. */
interface SentMember {
  readonly id: number | string;
  readonly name?: string | null;
  readonly stars: number | string;
  readonly local_score: number | string;
  readonly completion_day_level: Record<string, Record<string, { readonly get_star_ts: number | string }>>;
}

type Unranked = Omit<Member, 'rank'>;

function wholeNumber(value: number | string): number {
  if (!/^\d+$/.test(String(value))) throw new TypeError('not a whole number');
  return Number(value);
}

function readMember(sent: SentMember, year: number): Unranked {
  const days = Object.entries(sent.completion_day_level).map(([day, parts]) => {
    const unlock = unlockTime({ year, day: wholeNumber(day) }) / 1000;
    return [
      day,
      [parts[1], ...(parts[2] ? [parts[2]] : [])].map((star) => wholeNumber(star.get_star_ts) - unlock),
    ];
  });
  return {
    id: wholeNumber(sent.id),
    name: sent.name ? String(sent.name) : null,
    score: wholeNumber(sent.local_score),
    stars: wholeNumber(sent.stars),
    seconds: Object.fromEntries(days),
  };
}

/** Undefined for what is no leaderboard. */
function readMembers(json: string, year: number): Unranked[] | undefined {
  try {
    const { members } = JSON.parse(json) as { members: Record<string, SentMember> };
    return Object.values(members).map((member) => readMember(member, year));
  } catch {
    return undefined;
  }
}

function ranked(members: readonly Unranked[], order: (a: Unranked, b: Unranked) => number): Member[] {
  const sorted = members.toSorted((a, b) => order(a, b) || b.stars - a.stars || a.id - b.id);
  return sorted.map((member) => ({
    ...member,
    rank: sorted.findIndex((other) => order(other, member) === 0) + 1,
  }));
}

/** By the time of part 2, and then of part 1. */
export function rankedOnDay(members: readonly Member[], day: number): Member[] {
  const time = ({ seconds }: Unranked, index: number): number =>
    seconds[day]?.[index] ?? Number.MAX_SAFE_INTEGER;
  return ranked(members, (a, b) => time(a, 1) - time(b, 1) || time(a, 0) - time(b, 0));
}

/** `connect` is called only if a request is needed. The members are ranked by score. */
export async function leaderboardOf(
  workspace: Workspace,
  connect: () => Site,
  year: number,
  id: string,
): Promise<{ members: Member[]; fetchedAt: number }> {
  const path = join(stateFolder(workspace), `leaderboard-${year}-${id}.json`);
  let fetchedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
  let members = Math.abs(Date.now() - fetchedAt) < KEPT_MS ? readMembers(readText(path), year) : undefined;
  if (!members) {
    const json = await connect().leaderboard(year, id);
    [members, fetchedAt] = [readMembers(json, year), Date.now()];
    if (!members) throw new SiteError('the site sent a leaderboard in a form that we do not know');
    replaceFile(path, json);
  }
  return { members: ranked(members, (a, b) => b.score - a.score), fetchedAt };
}
