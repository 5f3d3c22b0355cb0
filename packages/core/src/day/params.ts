import { showValue } from '../show-value';
import type { AnyDay, Parameter, ParameterValue, Params } from './day';
import { UsageError } from './errors';
import { Work } from './work';

export type GivenParams = Readonly<Record<string, ParameterValue>>;

type Declared = Pick<AnyDay, 'day' | 'params' | 'work' | 'checkParams'>;

const MOST_DIGITS = 1000;

function workSetting(steps: number): Parameter {
  return { default: BigInt(steps), min: 0n, about: 'steps a part may take before it gives up' };
}

/** All that is worth setting on a day: the puzzle's parameters, and the work limit if it has a budget. */
export function settingsOf({ params, work }: Declared): Record<string, Parameter<ParameterValue>> {
  return { ...params, ...(work && { work: workSetting(work.steps) }) };
}

/**
 * The puzzle's parameters: the day's defaults with the given values laid over them, each one checked. Any day
 * takes a work limit, so that a case file holds whether or not its day counts steps.
 */
export function resolveParams(day: Declared, given: GivenParams = {}): Params {
  const known: Record<string, Parameter<ParameterValue>> = { work: workSetting(0), ...day.params };
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(known, name)) continue;
    const valid = Object.entries(settingsOf(day)).map(([key, setting]) => `${key}=${setting.default}`);
    const hint = valid.length > 0 ? `it has ${valid.join(', ')}` : 'it has none';
    throw new UsageError(`day ${day.day} has no parameter ${JSON.stringify(name)}; ${hint}`);
  }
  const valueFor = (name: string): ParameterValue =>
    valueOf(name, known[name], Object.hasOwn(given, name) ? given[name] : known[name].default);
  if (Object.hasOwn(given, 'work')) valueFor('work');
  // Each value has the kind that was declared, which the type `Params` does not record.
  const params: Record<string, unknown> = {};
  for (const name in day.params) params[name] = valueFor(name);
  const fault = day.checkParams?.(params as Params);
  if (fault !== undefined) throw new UsageError(fault);
  return params as Params;
}

/** A fresh counter for one part, if the day has a budget. */
export function counterFor({ work }: AnyDay, given: GivenParams = {}): Work | undefined {
  return work && new Work(toInteger('work', given.work ?? BigInt(work.steps)), work.task);
}

/** The setting that gives a day a share of its budget, if it has one. */
export function shareOfWork({ work }: Declared, divisor: bigint): GivenParams {
  return work ? { work: BigInt(work.steps) / divisor } : {};
}

function valueOf(
  name: string,
  { default: standard, min }: Parameter<ParameterValue>,
  value: unknown,
): ParameterValue {
  if (typeof standard === 'string') {
    if (typeof value === 'string' || Number.isSafeInteger(value)) return String(value);
    throw new UsageError(`${name} must be a text, not ${showValue(value)}`);
  }
  if (typeof standard !== 'number' && typeof standard !== 'bigint')
    throw new UsageError(
      `the parameter ${name} must be declared as an integer or a text, not ${showValue(standard)}`,
    );
  const integer = toInteger(name, value);
  if (min !== undefined && integer < min)
    throw new UsageError(`${name} must be at least ${min}, not ${integer}`);
  if (typeof standard === 'bigint') return integer;
  if (Number.isSafeInteger(Number(integer))) return Number(integer);
  throw new UsageError(`${name} is a plain number, so it must stay within 2^53`);
}

function toInteger(name: string, value: unknown): bigint {
  if (typeof value === 'number' && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new UsageError(`${name} is past 2^53 and may have been rounded; give it as a decimal string`);
  }
  const text = ['number', 'bigint', 'string'].includes(typeof value) ? String(value) : JSON.stringify(value);
  if (!/^-?\d+$/.test(text)) throw new UsageError(`${name} must be an integer, not ${JSON.stringify(text)}`);
  if (text.length > MOST_DIGITS) throw new UsageError(`${name} must have at most ${MOST_DIGITS} digits`);
  return BigInt(text);
}
