import type { AnyDay, Params } from './day';
import { UsageError } from './errors';

export type GivenParams = Readonly<Record<string, number | bigint | string>>;

const MOST_DIGITS = 1000;

/** A day's defaults with the given values laid over them, each one checked. */
export function resolveParams(day: AnyDay, given: GivenParams = {}): Params {
  const known = day.params ?? {};
  const params: Record<string, bigint> = {};
  for (const name in known) params[name] = known[name].default;
  for (const name of Object.keys(given)) {
    if (!Object.hasOwn(known, name)) {
      const valid = Object.keys(known).map((key) => `${key}=${known[key].default}`);
      const hint = valid.length > 0 ? `it has ${valid.join(', ')}` : 'it has none';
      throw new UsageError(`day ${day.day} has no parameter ${JSON.stringify(name)}; ${hint}`);
    }
    const { min } = known[name];
    params[name] = toInteger(name, given[name]);
    if (min !== undefined && params[name] < min) {
      throw new UsageError(`${name} must be at least ${min}, not ${params[name]}`);
    }
  }
  for (const name in known)
    if (known[name].isNumber) Object.assign(params, { [name]: toNumber(name, params[name]) });
  const fault = day.checkParams?.(params);
  if (fault !== undefined) throw new UsageError(fault);
  return params;
}

function toNumber(name: string, value: bigint): number {
  if (Number.isSafeInteger(Number(value))) return Number(value);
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
