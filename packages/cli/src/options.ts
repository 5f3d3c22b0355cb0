/** Turns a command's arguments into checked values. */
import { parseArgs } from 'node:util';
import { UsageError, type Part } from '@aoc/core';
import { HOME_YEAR } from '@aoc/core/year';
import { yearGiven } from '@aoc/workspace';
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
  const known = new Map<string, Option>([...Object.entries(properties), ['year', YEAR]]);
  const types = Object.fromEntries(
    [...known].map(([name, option]) => [name, { type: option['x-value'] ? 'string' : 'boolean' } as const]),
  );
  const options: Record<string, boolean | string | string[]> = {};
  const words: string[] = [];

  for (const token of parseArgs({ args: [...args], options: types, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') words.push(token.value);
    if (token.kind !== 'option') continue;
    const { name, rawName, value, index } = token;
    const option = known.get(name);
    if (/^-\d+$/.test(args[index])) {
      if (rawName.slice(1) === args[index][1] && words.at(-1) !== args[index]) words.push(args[index]); // a negative number
    } else if (!option) {
      throw new UsageError(
        `unknown option ${rawName}; the options are ${[...known.keys()].map((key) => `--${key}`).join(', ')}`,
      );
    } else if (!option['x-value']) {
      if (value === undefined || value === 'true' || value === 'false') options[name] = value !== 'false';
      else if (option['x-optional-value']) options[name] = value;
      else throw new UsageError(`${rawName} takes no value`);
    } else if (value === undefined || (!token.inlineValue && value.startsWith('--'))) {
      throw new UsageError(`${rawName} needs a value`);
    } else {
      options[name] = option.items ? [...((options[name] as string[] | undefined) ?? []), value] : value;
    }
  }
  if (words.length > mostWords)
    throw new UsageError(`unexpected argument ${JSON.stringify(words[mostWords])}`);

  const givenYear = yearGiven(options.year as string | undefined, env);
  return { options: options as Values<Options>, words, givenYear, year: givenYear ?? HOME_YEAR };
}

export function parsePart(text: string | undefined): Part | undefined {
  if (text === undefined) return undefined;
  if (text !== '1' && text !== '2')
    throw new UsageError(`--part must be 1 or 2, not ${JSON.stringify(text)}`);
  return text === '1' ? 1 : 2;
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
