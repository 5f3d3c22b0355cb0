import { showValue } from '../show-value';
import type { AnyDay, Parameter, ParameterValue, Params } from './day';
import { UsageError } from './errors';

export type GivenParams = Readonly<Record<string, ParameterValue>>;

const MOST_DIGITS = 1000;

/** A day's defaults with the given values laid over them, each one checked. */
export function resolveParams(day: AnyDay, given: GivenParams = {}): Params {
  const known = day.params ?? {};
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(known, name)) continue;
    const valid = Object.keys(known).map((key) => `${key}=${known[key].default}`);
    const hint = valid.length > 0 ? `it has ${valid.join(', ')}` : 'it has none';
    throw new UsageError(`day ${day.day} has no parameter ${JSON.stringify(name)}; ${hint}`);
  }
  // Each value has the kind that was declared, which the type `Params` does not record.
  const params: Record<string, unknown> = {};
  for (const name in known)
    params[name] = valueOf(name, known[name], Object.hasOwn(given, name) ? given[name] : known[name].default);
  const fault = day.checkParams?.(params as Params);
  if (fault !== undefined) throw new UsageError(fault);
  return params as Params;
}

/** The setting that gives a day a part of its usual work limit, if it has one. */
export function shareOfWork({ params }: AnyDay, divisor: bigint): GivenParams {
  return params?.work ? { work: BigInt(params.work.default) / divisor } : {};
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
