/** Turns a command's arguments into checked values. */
import { parseArgs } from 'node:util';
import { UsageError, type Part } from '@aoc/core';
import { HOME_YEAR } from '@aoc/core/year';
import { yearGiven } from '@aoc/workspace';
import type { Context } from './context';
import type { Option, Usage } from './usage';

type Values<Options> = {
  [Name in keyof Options]?: Options[Name] extends { items: object }
    ? string[]
    : Options[Name] extends { 'x-value': string }
      ? string
      : Options[Name] extends { 'x-optional-value': string }
        ? boolean | string
        : boolean;
};

export interface Arguments<Options> {
  readonly options: Values<Options>;
  readonly words: string[];
  /** The year given by `--year` or `AOC_YEAR`, if any. */
  readonly givenYear: number | undefined;
  readonly year: number;
}

const YEAR: Option = { 'x-value': 'y', description: "the event's year" };

export function parseArguments<Options extends Usage['properties']>(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  { properties }: { properties: Options },
  mostWords: number,
): Arguments<Options> {
  const { values, positionals: words } = parseStrictly(args, { ...properties, year: YEAR });
  if (words.length > mostWords)
    throw new UsageError(`unexpected argument ${JSON.stringify(words[mostWords])}`);
  const givenYear = yearGiven(values.year as string | undefined, env);
  return { options: values as Values<Options>, words, givenYear, year: givenYear ?? HOME_YEAR };
}

function parseStrictly(args: readonly string[], known: Usage['properties']): ReturnType<typeof parseArgs> {
  const valueOf = (arg = ''): string | undefined =>
    arg.startsWith('--') ? known[arg.slice(2)]?.['x-value'] : undefined;
  const isDashed = (arg = ''): boolean => /^-[^-]/.test(arg);
  const plain = args.flatMap((arg, index) => {
    // A value may start with a dash, as a pattern does. So may an answer, which a space then hides.
    if (valueOf(arg) && isDashed(args[index + 1])) return `${arg}=${args[index + 1]}`;
    if (isDashed(arg)) return valueOf(args[index - 1]) ? [] : arg.replace(/^-\d+$/, ' $&');
    // Users of Nx are used to giving a flag a value.
    const [, flag, value] = /^(--[\w-]+)=(true|false)$/.exec(arg) ?? [];
    return !flag || valueOf(flag) ? arg : value === 'true' ? flag : [];
  });
  const options = Object.entries(known).map(([name, option]) => {
    const isGivenOne = option['x-optional-value'] && plain.some((arg) => arg.startsWith(`--${name}=`));
    return [
      name,
      { type: option['x-value'] || isGivenOne ? 'string' : 'boolean', multiple: 'items' in option },
    ];
  });
  try {
    return parseArgs({ args: plain, options: Object.fromEntries(options), allowPositionals: true });
  } catch (error) {
    const [fault] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${fault}; the options are --${Object.keys(known).join(', --')}`);
  }
}

export function parsePart(text: string | undefined): Part | undefined {
  if (text === undefined) return undefined;
  if (text !== '1' && text !== '2')
    throw new UsageError(`--part must be 1 or 2, not ${JSON.stringify(text)}`);
  return text === '1' ? 1 : 2;
}

export function parsePattern(source: string | undefined): RegExp | undefined {
  try {
    return source === undefined ? undefined : new RegExp(source);
  } catch (error) {
    throw new UsageError(`--answer takes a regular expression. ${(error as SyntaxError).message}`);
  }
}

/** What follows `--` is the user's program. */
export function splitAtProgram(args: readonly string[]): { ours: string[]; command: string[] } {
  const split = [...args, '--'].indexOf('--');
  return { ours: args.slice(0, split), command: args.slice(split + 1) };
}

export const SECONDS = { min: 0.01, max: 86_400 };

export function withTimeout(context: Context, text: string | undefined): Context {
  return { ...context, timeout: parseNumber('timeout', text, SECONDS) };
}

export function parseSettings(settings: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    settings.map((setting) => {
      const match = /^([^=]+)=(.*)$/s.exec(setting);
      if (!match) throw new UsageError(`--set takes name=value, not ${JSON.stringify(setting)}`);
      return [match[1], match[2]];
    }),
  );
}

export function parseNumber(
  name: string,
  text: string | undefined,
  range: { min: number; max: number; whole?: boolean },
): number | undefined {
  if (text === undefined) return undefined;
  const value = (range.whole ? /^-?\d+$/ : /^-?\d*\.?\d+(e-?\d+)?$/).test(text) ? Number(text) : NaN;
  if (value >= range.min && value <= range.max) return value;
  const kind = range.whole ? 'a whole number' : 'a number';
  throw new UsageError(
    `--${name} must be ${kind} from ${range.min} to ${range.max}, not ${JSON.stringify(text)}`,
  );
}
