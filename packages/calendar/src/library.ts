import { memoise, UsageError } from '@aoc/core';
import { HOME_YEAR } from '@aoc/core/year';
import type * as Api from './api';
import { findDay, type Calendar } from './calendar';
import { solveDay } from './solve';

function textOrBytes(input: unknown): string | Uint8Array {
  if (typeof input === 'string') return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new UsageError('the input must be a string, a Uint8Array or an ArrayBuffer');
}

export function solverFor(days: Calendar): typeof Api.solve {
  // Even a repeated `import()` takes as long as some days do.
  const calendar = days.map((entry) => ({ ...entry, solver: memoise(entry.solver) }));
  return async (day, input, { year = HOME_YEAR, part, params } = {}) =>
    solveDay(calendar, findDay(calendar, year, day), textOrBytes(input), { part, params });
}
