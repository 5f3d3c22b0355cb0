/** Tells what a text is: some day's input, or no input at all. */
import { Input, InputError, UsageError } from '@aoc/core';
import { glanceAt, type Glance, type LooksUsual } from '@aoc/core/usual';
import { daysOf, originalOf, type Calendar, type Entry } from './calendar';
import { linesToLeaveOut, withOneCharacterMended } from './nearest';

const NOT_INPUTS: readonly (readonly [RegExp, string])[] = [
  [
    /^Puzzle inputs differ by user/i,
    'this is the site\'s "please log in" reply, not an input; log in and download it again',
  ],
  [
    /^Please don.t repeatedly request/i,
    'this is the site\'s "not unlocked yet" reply, not an input; download it once the day is open',
  ],
  [
    /^(<!--|<!doctype|<\?xml|<(html|head|body|meta|pre|div|title)\b)/i,
    'this is an HTML page, not an input; save the input itself, as plain text',
  ],
];

/** The start of a huge text tells as much as all of it, and saves a copy. */
const LOOKED_AT = 4 * 2 ** 20;
const HEAD_BYTES = 2000;

function startOf(source: string | Uint8Array): Input {
  return new Input(source.length > LOOKED_AT ? source.slice(0, LOOKED_AT) : source);
}

/** Why a text is no day's input, if it plainly is none. */
export function whyNotAnInput(
  source: string | Uint8Array,
  input: Input = startOf(source),
): string | undefined {
  if (input.bytes.length === 0 && source.length <= LOOKED_AT) return 'the input is empty';
  const head = input.slice(0, HEAD_BYTES);
  // One stray character is a typo, and text in another encoding has no control codes. Both are shown at their place.
  const controls = [...head].filter((character) => character < '\t').length;
  if (controls > 1 && controls * 100 > head.length) {
    return 'this is a binary file, not text (UTF-16 is read only if it has a byte-order mark)';
  }
  return NOT_INPUTS.find(([pattern]) => pattern.test(head))?.[1];
}

/** A day that does not compile must not stop another, so it recognises nothing. */
async function recogniserOf(entry: Entry): Promise<LooksUsual> {
  return (await entry.usual?.().catch(() => undefined))?.default ?? (() => false);
}

type Recognisers = readonly (readonly [day: Entry, fits: LooksUsual])[];

function recognisersOf(calendar: Calendar, year: number): Promise<Recognisers> {
  return Promise.all(daysOf(calendar, year).map(async (day) => [day, await recogniserOf(day)] as const));
}

function daysThatFit(recognisers: Recognisers, glance: Glance): Entry[] {
  return recognisers.flatMap(([day, fits]) => (fits(glance) ? [day] : []));
}

/** The days that fit with the fewest odd lines, each with the indexes of those. */
function nearestDays(recognisers: Recognisers, glance: Glance): [day: Entry, odd: number[]][] {
  const fitting = daysThatFit(recognisers, glance);
  if (fitting.length > 0) return fitting.map((day) => [day, []]);
  const found = new Map<Entry, number[]>();
  for (const [day, fits] of recognisers) {
    const odd = linesToLeaveOut(glance, fits);
    if (odd) found.set(day, odd);
  }
  for (const { index, glance: mended } of found.size === 0 ? withOneCharacterMended(glance) : [])
    for (const day of daysThatFit(recognisers, mended)) found.set(day, found.get(day) ?? [index]);
  const fewest = Math.min(...Array.from(found.values(), (odd) => odd.length));
  return [...found].filter(([, odd]) => odd.length === fewest);
}

const nameDays = (days: readonly Entry[]): string => days.map(({ day }) => `day ${day}`).join(' or ');

export interface Recognised {
  readonly day: Entry;
  /** The numbers of the lines that do not fit that day. Only the first few dozen are looked at. */
  readonly oddLines: readonly number[];
}

/** The one day whose inputs look like this, or else the one that comes nearest. */
export async function recognise(
  calendar: Calendar,
  year: number,
  source: string | Uint8Array,
): Promise<Recognised> {
  const start = startOf(source);
  const fault = whyNotAnInput(source, start);
  if (fault !== undefined) throw new InputError(fault);
  const glance = glanceAt(start);
  const nearest = nearestDays(await recognisersOf(calendar, year), glance);
  const days = nearest.map(([day]) => day);
  if (days.length === 1)
    return { day: days[0], oddLines: nearest[0][1].map((index) => glance.firstLine + index) };
  if (days.length > 1) throw new UsageError(`this could be the input of ${nameDays(days)}; name the day`);
  throw (
    notUtf8(start) ?? new UsageError(`this does not look like the input of any day of ${year}; name the day`)
  );
}

/** The error for the first byte that UTF-8 does not allow, if the start of the text has one. */
function notUtf8(input: Input): InputError | undefined {
  const head = input.slice(0, HEAD_BYTES);
  const index = head.slice(0, -1).indexOf('\ufffd');
  return index < 0
    ? undefined
    : input.expected(new Input(`${head.slice(0, index)}.`).bytes.length - 2, 'text');
}

/** A remark for an input that looks like another day's and not like this one's. Only then are others loaded. */
export async function otherDayRemark(
  calendar: Calendar,
  entry: Entry,
  source: string | Uint8Array,
): Promise<string | undefined> {
  const original = originalOf(calendar, entry) ?? entry;
  if (!original.usual) return undefined;
  const glance = glanceAt(startOf(source));
  if ((await recogniserOf(original))(glance)) return undefined;
  const days = daysThatFit(await recognisersOf(calendar, entry.year), glance);
  return days.length > 0 ? `this looks like the input of ${nameDays(days)}` : undefined;
}
