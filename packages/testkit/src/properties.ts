/** What must be true of every day, whatever its puzzle. */
import { inspect } from 'node:util';
import { Input, type Day, type InputError } from '@aoc/core';
import { generateInput, Random, type InputGenerator } from '@aoc/core/generate';
import { parseInput, partsOf, runPart, type GivenParams } from '@aoc/core/run';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { check } from './check';
import { DAMAGES } from './damage';
import { answers, answersOrError, referenceAnswers, TOO_BIG } from './outcome';
import type { Reference } from './reference';
import { ENCODINGS, LAYOUTS, LINE_ENDS, saveAs, spreadRecords } from './ways-to-save';

export interface PropertySetup {
  readonly day: Day;
  readonly generator: InputGenerator;
  readonly reference: Reference;
  /** Parameters for a text, small enough for the reference. The day's defaults if left out. */
  readonly params?: (random: Random, text: string) => GivenParams;
  /** The scale of the typical inputs that the reference gets. */
  readonly smallScale?: number;
  /** A blank line is not allowed between the rows of a grid. */
  readonly isGrid?: boolean;
  /** Comparisons with the reference in a quick run; the other properties follow it. */
  readonly runs?: number;
}

interface Trial {
  readonly text: string;
  readonly params: GivenParams | undefined;
}

const IN_FULL = { depth: null, maxArrayLength: null, breakLength: Infinity, compact: true };

// Nearby seeds give unrelated inputs, so there is nothing to gain from shrinking one.
const seeds = fc.noShrink(fc.noBias(fc.nat()));
const oneOf = (choices: object): fc.Arbitrary<string> => fc.constantFrom(...Object.keys(choices));

export function trials({
  generator,
  params,
  smallScale = 0.01,
}: Omit<PropertySetup, 'reference'>): fc.Arbitrary<Trial> {
  return seeds.map((seed) => {
    const text = generateInput(generator, seed, seed % 5 === 0 ? smallScale : 'tricky');
    return { text, params: params?.(new Random(seed + 1), text) };
  });
}

export function testProperties(setup: PropertySetup): void {
  const { day, generator, reference, isGrid = false, runs = 200 } = setup;
  const trial = trials(setup);

  describe('properties', () => {
    it('agrees with the reference on small and tricky inputs', () => {
      const compared: boolean[] = [];
      check(
        fc.property(trial, ({ text, params }) => {
          compared.push(
            ...expectSame(answers(day, text, params), referenceAnswers(day, reference, text, params)),
          );
        }),
        runs,
      );
      expect(compared.filter(Boolean).length).toBeGreaterThan(compared.length * 0.8);
    });

    it('gives the same answers however the file was saved', () => {
      const layouts = fc.subarray(Object.keys(LAYOUTS));
      check(
        fc.property(
          trial,
          fc.boolean(),
          layouts,
          oneOf(LINE_ENDS),
          oneOf(ENCODINGS),
          ({ text, params }, spread, ...way) => {
            const saved = saveAs(spread && !isGrid ? spreadRecords(text) : text, ...way);
            expect(answers(day, saved, params)).toEqual(answers(day, text, params));
          },
        ),
        runs / 4,
      );
    });

    it('answers a damaged input as the reference does, or refuses it at a true place', () => {
      const damaged = fc
        .tuple(trial, fc.array(oneOf(DAMAGES), { minLength: 1, maxLength: 2 }), seeds)
        .map(([intact, damages, seed]) => {
          const random = new Random(seed);
          return {
            text: damages.reduce((text, name) => DAMAGES[name](text, random), intact.text),
            params: intact.params,
          };
        });
      check(
        fc.property(damaged, ({ text, params }) => {
          const outcome = answersOrError(day, text, params);
          const expected = referenceAnswers(day, reference, text, params);
          if (Array.isArray(outcome)) expectSame(outcome, expected);
          else {
            expect({ refused: outcome.message, reference: expected }).toMatchObject({
              reference: 'malformed',
            });
            expectTruePlace(text, outcome);
          }
        }),
        runs * 1.5,
      );
    });

    it('gives the same answers alone, twice, in either order and after another input, leaving the model as it is', () => {
      check(
        fc.property(trial, trial, ({ text, params }, other) => {
          const parts = partsOf(day);
          const alone = parts.map((part) => runPart(day, part, parseInput(day, new Input(text)), params));
          const model = parseInput(day, new Input(text));
          const before = inspect(model, IN_FULL);
          answers(day, other.text, other.params);
          for (const part of [...parts.toReversed(), ...parts]) {
            expect(runPart(day, part, model, params)).toEqual(alone[part - 1]);
          }
          expect(inspect(model, IN_FULL)).toBe(before);
        }),
        runs / 8,
      );
    });

    it('generates typical inputs that have every answer, the same for the same seed', () => {
      check(
        fc.property(seeds, fc.constantFrom(0.01, 0.1, 1), (seed, scale) => {
          const text = generateInput(generator, seed, scale);
          expect(generateInput(generator, seed, scale)).toBe(text);
          for (const answer of answers(day, text)) expect(answer).toMatch(/^-?\d+$/);
        }),
        6,
      );
    });
  });
}

/** Compares each part that both sides finished, and tells which those were. */
function expectSame(actual: string[], expected: string[] | 'malformed'): boolean[] {
  expect({ solver: actual, reference: expected }).not.toMatchObject({ reference: 'malformed' });
  return actual.map((answer, index) => {
    if (answer === 'limit' || expected[index] === TOO_BIG) return false;
    expect(`part ${index + 1}: ${answer}`).toBe(`part ${index + 1}: ${expected[index]}`);
    return true;
  });
}

/** The place must exist in the text, and what the message says it found must stand there. */
function expectTruePlace(text: string, { place, message }: InputError): void {
  if (!place) return;
  const line = text.split('\n')[place.line - 1];
  expect(place.column).toBeGreaterThanOrEqual(1);
  expect(place.column).toBeLessThanOrEqual(line.length + 1);
  const rest = line.slice(place.column - 1).replaceAll('\t', ' ');
  const found = /found "([!-~]+)…?"$/.exec(message)?.[1];
  if (found !== undefined) expect(rest.slice(0, found.length)).toBe(found);
  if (/found (the end of the line|a blank line)$/.test(message)) expect(rest.trim()).toBe('');
}
