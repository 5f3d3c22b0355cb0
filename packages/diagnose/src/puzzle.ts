import { Input, isInputError, type AnyDay, type Part } from '@aoc/core';
import { generateInput, Random, reachableScale, type InputGenerator } from '@aoc/core/generate';
import { partsOf, plainAnswer, runDayAsync, shareOfWork, type Result } from '@aoc/core/run';
import type { Lines, Move, Shrinker } from '@aoc/core/shrink';
import { MOVES_FOR_ANY_DAY } from './moves';

export type Answers = Partial<Record<Part, string>>;

/** A day that may hang or crash on an odd input, and so is solved at a safe distance. */
export interface DistantDay {
  readonly parts: readonly Part[];
  solve(text: string): Promise<Answers>;
}

export interface PuzzleParts<Solver = AnyDay> {
  readonly day: Solver;
  readonly generator?: InputGenerator;
  readonly shrinker?: Shrinker;
}

/** A candidate that needs more than this share of the work limit is not worth waiting for. */
const WORK_SHARE = 20n;

export function answersIn(result: Result): Answers {
  const answers = ([1, 2] as const).map((part) => [part, plainAnswer(result, part)]);
  return Object.fromEntries(answers.filter(([, answer]) => answer));
}

/** All that diagnosing needs to know of a day. */
export class Puzzle {
  readonly parts: readonly Part[];
  readonly moves: readonly Move[];
  readonly generator: InputGenerator | undefined;
  readonly shrinker: Shrinker | undefined;
  private readonly ofRealSize = new WeakSet<Lines>();

  constructor(private readonly of: PuzzleParts<AnyDay | DistantDay>) {
    this.parts = 'solve' in of.day ? of.day.parts : partsOf(of.day);
    this.generator = of.generator;
    this.shrinker = of.shrinker;
    this.moves = of.shrinker?.moves ?? MOVES_FOR_ANY_DAY;
  }

  /** A shrinker works on trimmed lines. Without one, spaces may mean something. */
  linesOf(source: string | Uint8Array): Lines {
    return this.shrinker ? new Input(source).trimmedLines : new Input(source).lines;
  }

  /** A candidate's answers, if it parses and every part has one. */
  async answers(candidate: Lines): Promise<Answers | undefined> {
    const { day } = this.of;
    if ('solve' in day) {
      const answers = await day.solve(candidate.join('\n'));
      return Object.keys(answers).length > 0 ? answers : undefined;
    }
    try {
      const params = shareOfWork(day, WORK_SHARE);
      const answers = answersIn(await runDayAsync(day, candidate.join('\n'), { params }));
      return this.parts.every((part) => part in answers) ? answers : undefined;
    } catch (error) {
      if (isInputError(error)) return undefined;
      throw error;
    }
  }

  /** Only to be asked of an input that has every answer. */
  isTypical(candidate: Lines): boolean {
    return this.shrinker?.isTypical(candidate) ?? true;
  }

  /** The size of all real inputs, if they share one and this input has another. */
  departsFrom(candidate: Lines): string | undefined {
    const size = this.shrinker?.size;
    return size && size.of(candidate) !== size.usual ? size.usual : undefined;
  }

  /** Whether it was generated as an input that someone could have been given. */
  isLikeReal(lines: Lines): boolean {
    return this.ofRealSize.has(lines);
  }

  /** Up to `count` different generated inputs at a scale. */
  generated(scale: number | 'tricky', count: number, firstSeed = 1): Iterable<Lines> {
    const { generator } = this;
    if (!generator) return [];
    const isRealSize = scale !== 'tricky' && reachableScale(generator, scale) >= 1;
    return this.distinct(count, (index) => generateInput(generator, firstSeed + index, scale), isRealSize);
  }

  graded(level: number, count: number, firstSeed = 1): Iterable<Lines> {
    const graded = this.generator?.graded;
    return graded ? this.distinct(count, (index) => graded.make(new Random(firstSeed + index), level)) : [];
  }

  /** For each trait that only some real inputs have, a few inputs with it. */
  rare(count: number): Iterable<Lines>[] {
    const rare = this.generator?.rare ?? [];
    return rare.map((make) => this.distinct(count, (index) => make(new Random(index + 1)), true));
  }

  private *distinct(count: number, make: (index: number) => string, isRealSize = false): Iterable<Lines> {
    const seen = new Set<string>();
    for (let index = 0; index < count; index++) {
      const text = make(index);
      if (seen.has(text)) continue;
      seen.add(text);
      const lines = this.linesOf(text);
      if (isRealSize) this.ofRealSize.add(lines);
      yield lines;
    }
  }
}
