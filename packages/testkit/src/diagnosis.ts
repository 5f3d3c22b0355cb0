/** Holds a day's shrinker to its two duties: blame no correct program, and get a faulty one's input small. */
import { Input, times, type Part } from '@aoc/core';
import { generateInput, Random, type InputGenerator } from '@aoc/core/generate';
import type { Lines } from '@aoc/core/shrink';
import { runDay } from '@aoc/core/run';
import {
  answersIn,
  diagnose,
  Puzzle,
  shrink,
  type Diagnosis,
  type OwnInput,
  type PuzzleParts,
  type Run,
  type Settings,
} from '@aoc/diagnose';
import { describe, expect, it } from '@jest/globals';

/** A solution as people write them, relying on what real inputs have. Given the name of a fault, it has that fault. */
export type Solution = (text: string, part: Part, fault?: string) => number | bigint;

export interface DiagnosisSetup extends PuzzleParts {
  readonly generator: InputGenerator;
  readonly solution: Solution;
  /** By name: the part that each spoils, and the most lines and columns that its smallest input may have. */
  readonly faults?: Readonly<
    Record<string, { readonly part: Part; readonly lines: number; readonly columns?: number }>
  >;
  /** By what is true of each: whole programs, and what their diagnosis must hold. `own` stands for the user's input. */
  readonly programs?: Readonly<
    Record<
      string,
      { print(text: string): string; readonly own?: string; readonly finds: Record<string, unknown> }
    >
  >;
  /** For a solution that takes too long at full size: the largest scale at which to clear it. */
  readonly largestScale?: number;
  /** How many shrunk candidates to clear it on. */
  readonly candidates?: number;
}

/** At the 50 ms or so that an interpreter takes to start, this is well under a minute. */
const MOST_RUNS = 700;

const textOf = (lines: Lines): string => `${lines.join('\n')}\n`;

export function testDiagnosis(setup: DiagnosisSetup): void {
  const { generator, solution, faults = {}, programs = {}, largestScale = 1, candidates = 120 } = setup;
  const puzzle = new Puzzle(setup);
  const solveAll = (lines: Lines): object =>
    Object.fromEntries(puzzle.parts.map((part) => [part, String(solution(textOf(lines), part))]));

  describe('diagnosis', () => {
    it('counts generated inputs as typical, and an ordinary solution is right on them', async () => {
      expect([...puzzle.generated(1, 2)].map((lines) => puzzle.isTypical(lines))).toEqual([true, true]);
      const inputs = [
        ...puzzle.generated(largestScale, 1),
        ...puzzle.generated(0.001, 2),
        ...puzzle.generated(0.01, 2, 3),
      ];
      for (const lines of inputs.filter((one) => puzzle.isTypical(one)))
        expect(solveAll(lines)).toEqual(await puzzle.answers(lines));
    });

    const { graded, rare = [] } = generator;
    const extras = [
      ...rare,
      ...times(graded?.levels ?? 0, (level) => (random: Random) => graded?.make(random, level + 1) ?? ''),
    ];
    if (extras.length > 0) {
      it('counts its graded and rare inputs as typical too, and an ordinary solution is right on them', async () => {
        for (const [seed, make] of extras.entries()) {
          const { lines } = new Input(make(new Random(seed)));
          expect({ lines, isTypical: puzzle.isTypical(lines) }).toEqual({ lines, isTypical: true });
          expect(solveAll(lines)).toEqual(await puzzle.answers(lines));
        }
      });
    }

    it('keeps to inputs on which an ordinary solution is right, wherever shrinking goes', async () => {
      const random = new Random(1);
      const enough = new AbortController();
      let cleared = 0;
      const holds = async (lines: Lines): Promise<boolean> => {
        const answers = await puzzle.answers(lines);
        if (!answers || !puzzle.isTypical(lines)) return false;
        expect({ lines, answers: solveAll(lines) }).toEqual({ lines, answers });
        if (++cleared >= candidates) enough.abort();
        return random.chance(0.5);
      };
      for (const start of puzzle.generated(Math.min(largestScale, 0.02), 8)) {
        await shrink(start, puzzle.moves, holds, enough.signal);
        if (enough.signal.aborted) break;
      }
      expect(cleared).toBeGreaterThan(0);
    });

    for (const [name, { print, own = generateInput(generator, 99, 1), finds }] of Object.entries(programs)) {
      it(name, async () => {
        const answers = answersIn(runDay(setup.day, own));
        expect(await diagnoseFunction(puzzle, print, { bytes: Buffer.from(own), answers })).toMatchObject(
          finds,
        );
      });
    }

    for (const [fault, { part, lines, columns = Infinity }] of Object.entries(faults)) {
      it(`shrinks a full-size input for a program with the fault: ${fault}`, async () => {
        const program = (text: string): string => `Part ${part}: ${solution(text, part, fault)}`;
        const { own, difference, runs } = await diagnoseFunction(
          puzzle,
          program,
          failingInput(setup, part, program),
        );
        expect(own[0].verdict).toMatch(/too low|too high|wrong/);
        expect(difference).toMatchObject({ part, isTypical: true, actual: expect.any(String) });
        const smallest = new Input(difference?.text ?? '').trimmedLines;
        expect(solveAll(smallest)).toEqual(difference?.answers);
        const isSmall = smallest.length <= lines && smallest.every((line) => line.length <= columns);
        expect({ smallest, isSmall }).toEqual({ smallest, isSmall: true });
        expect(runs).toBeLessThanOrEqual(MOST_RUNS);
      });
    }
  });
}

/** Like its owner's real input, one on which the program is wrong. */
function failingInput(
  { day, generator }: DiagnosisSetup,
  part: Part,
  program: (text: string) => string,
): OwnInput {
  const texts = [
    ...times(40, (index) => () => generateInput(generator, index + 1, 1)),
    ...(generator.rare ?? []).map((make) => () => make(new Random(1))),
  ];
  for (const make of texts) {
    const text = make();
    const answers = answersIn(runDay(day, text));
    if (program(text) !== `Part ${part}: ${answers[part]}`) return { bytes: Buffer.from(text), answers };
  }
  throw new Error('no generated input shows the fault');
}

function diagnoseFunction(
  puzzle: Puzzle,
  program: (text: string) => string,
  own: OwnInput,
): Promise<Diagnosis> {
  const run = async (input: string | Uint8Array): Promise<Run> => {
    try {
      return { ending: 'exit', status: 0, stdout: program(Buffer.from(input).toString()), stderr: '' };
    } catch (error) {
      return { ending: 'exit', status: 1, stdout: '', stderr: String(error) };
    }
  };
  const settings: Settings = { timeoutMs: Infinity, signal: new AbortController().signal };
  return diagnose(puzzle, run, own, settings);
}
