import { lastDay, puzzleOfTheDay, unlockTime } from '@aoc/calendar/dates';
import { printable, times, UsageError } from '@aoc/core';
import { HOME_YEAR } from '@aoc/core/year';
import { alignColumns } from '@aoc/render/terminal/columns';
import { paint } from '@aoc/render/terminal/styled';
import { leaderboardOf, rankedOnDay, SiteError, type Member } from '@aoc/site';
import type { Context } from '../context';
import { Exit } from '../exit';
import { parseArguments } from '../options';
import { note, printJson } from '../print';
import { connect, exclusively } from '../site/access';
import { chooseDate, dateText, durationText } from '../site/dates';
import { USAGE } from '../usage';

/** For none, one and both stars. They differ without colour too. */
const STARS = ['.', '+', '*'];

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, givenYear } = parseArguments(args, context.env, USAGE.leaderboard, 1);
  const [id = ''] = words;
  if (!/^[1-9]\d{0,14}$/.test(id))
    throw new UsageError("give the leaderboard's id, which is the number at the end of its address");
  const meantYear = givenYear ?? puzzleOfTheDay(Date.now())?.year ?? HOME_YEAR;
  const date = await chooseDate(context, options.day ?? '1', meantYear);
  const { year } = date;
  if (unlockTime(date) > Date.now())
    throw new SiteError(`${dateText(date)} unlocks in ${durationText(unlockTime(date) - Date.now())}`);

  const board = await exclusively(context, () => leaderboardOf(context, () => connect(context), year, id));
  const day = options.day === undefined ? undefined : date.day;
  const members = day === undefined ? board.members : rankedOnDay(board.members, day);
  if (options.json) {
    printJson(context, { id: Number(id), year, day, fetchedAt: new Date(board.fetchedAt), members });
    return Exit.Done;
  }
  const { out } = context;
  const [heading, ...rows] = day === undefined ? starsTable(members, year) : timesTable(members, day);
  out.write(`Leaderboard ${id}, ${day === undefined ? year : dateText(date)}\n`);
  out.write([paint(out, 'muted', heading), ...rows, ''].join('\n'));
  const age = Date.now() - board.fetchedAt;
  if (age >= 1000)
    note(context, `As of ${durationText(age)} ago; the site allows one request in 15 minutes.`);
  return Exit.Done;
}

const nameOf = ({ id, name }: Member): string => printable(name ?? `(anonymous user #${id})`);

/** Its heading has two lines, as each day's number is written downwards. */
function starsTable(members: readonly Member[], year: number): string[] {
  const days = times(lastDay(year), (index) => index + 1).filter(
    (day) => unlockTime({ year, day }) <= Date.now(),
  );
  const digits = (place: number): string => days.map((day) => String(day).padStart(2)[place]).join('');
  const rows = members.map((member) => [
    String(member.rank),
    String(member.score),
    days.map((day) => STARS[member.seconds[day]?.length ?? 0]).join(''),
    nameOf(member),
  ]);
  const [tens, ones, ...lines] = alignColumns(
    [['', '', digits(0), ''], ['Rank', 'Score', digits(1), 'Name'], ...rows],
    'rrll',
  );
  return [days.length < 10 ? ones : `${tens}\n${ones}`, ...lines];
}

function timesTable(members: readonly Member[], day: number): string[] {
  const text = (seconds: number): string =>
    Number.isNaN(seconds) ? '-' : seconds > 0 ? durationText(seconds * 1000) : `${seconds}s`;
  const rows = members.map((member) => {
    const [first = NaN, second = NaN] = member.seconds[day] ?? [];
    return [String(member.rank), text(first), text(second), text(second - first), nameOf(member)];
  });
  return alignColumns([['Rank', 'Part 1', 'Part 2', 'Between', 'Name'], ...rows], 'rrrrl');
}
