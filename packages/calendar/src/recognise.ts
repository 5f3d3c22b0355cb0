/** Tells what a text is: some day's input, or no input at all. */
import { Input, InputError, UsageError } from '@aoc/core';
import { glanceAt, type Glance } from '@aoc/core/usual';
import { daysOf, type Calendar, type Entry } from './calendar';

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

function startOf(source: string | Uint8Array): Input {
  return new Input(source.length > LOOKED_AT ? source.slice(0, LOOKED_AT) : source);
}

/** Why a text is no day's input, if it plainly is none. */
export function whyNotAnInput(
  source: string | Uint8Array,
  input: Input = startOf(source),
): string | undefined {
  if (input.bytes.length === 0 && source.length <= LOOKED_AT) return 'the input is empty';
  const head = input.slice(0, 2000);
  // One stray character is a typo, and is better shown at its place.
  const unreadable = [...head].filter((character) => character === '\ufffd' || character < '\t').length;
  if (unreadable > 1 && unreadable * 20 > head.length) {
    return 'this is a binary file, not text (UTF-16 is read only if it has a byte-order mark)';
  }
  return NOT_INPUTS.find(([pattern]) => pattern.test(head))?.[1];
}

async function fits(entry: Entry, glance: Glance): Promise<boolean> {
  // A day that does not compile must not stop another, so it recognises nothing.
  const usual = await entry.usual?.().catch(() => undefined);
  return usual?.default(glance) ?? false;
}

async function daysThatFit<E extends Entry>(
  calendar: Calendar<E>,
  year: number,
  glance: Glance,
): Promise<E[]> {
  const days = daysOf(calendar, year);
  const verdicts = await Promise.all(days.map((entry) => fits(entry, glance)));
  return days.filter((_, index) => verdicts[index]);
}

const nameDays = (days: readonly Entry[]): string => days.map(({ day }) => `day ${day}`).join(' or ');

/** The one day whose usual input this is. */
export async function recognise<E extends Entry>(
  calendar: Calendar<E>,
  year: number,
  source: string | Uint8Array,
): Promise<E> {
  const start = startOf(source);
  const fault = whyNotAnInput(source, start);
  if (fault !== undefined) throw new InputError(fault);
  const days = await daysThatFit(calendar, year, glanceAt(start));
  if (days.length === 1) return days[0];
  throw new UsageError(
    days.length === 0
      ? `this does not look like the usual input of any day of ${year}; name the day`
      : `this could be the input of ${nameDays(days)}; name the day`,
  );
}

/** A remark for an input that looks like another day's and not like this one's. Only then are others loaded. */
export async function otherDayRemark(
  calendar: Calendar,
  entry: Entry,
  source: string | Uint8Array,
): Promise<string | undefined> {
  const glance = glanceAt(startOf(source));
  if (!entry.usual || (await fits(entry, glance))) return undefined;
  const days = await daysThatFit(calendar, entry.year, glance);
  return days.length > 0 ? `this looks like the input of ${nameDays(days)}` : undefined;
}
