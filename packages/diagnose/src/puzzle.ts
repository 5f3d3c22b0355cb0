import { Input, isInputError, type Day, type Part } from '@aoc/core';
import { generateInput, type InputGenerator } from '@aoc/core/generate';
import { partKey, partsOf, runDay } from '@aoc/core/run';
import { dropLines, type Lines, type Move, type Shrinker } from '@aoc/core/shrink';

export type Answers = Partial<Record<Part, string>>;

export interface PuzzleParts {
  readonly day: Day;
  readonly generator?: InputGenerator;
  readonly shrinker?: Shrinker;
}

/** A candidate that needs more than this share of the work limit is not worth waiting for. */
const WORK_SHARE = 20n;

/** All that diagnosing needs to know of a day. One without a shrinker can still lose lines. */
export class Puzzle {
  readonly parts: readonly Part[];
  readonly moves: readonly Move[];

  constructor(private readonly of: PuzzleParts) {
    this.parts = partsOf(of.day);
    this.moves = of.shrinker?.moves ?? [dropLines];
  }

  /** The parts that have an answer, with those answers. Bad input throws. */
  solve(source: string | Uint8Array, work?: bigint): Answers {
    const result = runDay(this.of.day, source, { params: work === undefined ? {} : { work } });
    return Object.fromEntries(
      this.parts.flatMap((part) => (result[partKey(part)] === null ? [] : [[part, result[partKey(part)]]])),
    );
  }

  /** A candidate's answers, if it parses and every part has one. */
  answers(lines: Lines): Answers | undefined {
    try {
      const work = this.of.day.params?.work?.default;
      const answers = this.solve(lines.join('\n'), work && work / WORK_SHARE);
      return this.parts.every((part) => part in answers) ? answers : undefined;
    } catch (error) {
      if (isInputError(error)) return undefined;
      throw error;
    }
  }

  isTypical(lines: Lines): boolean {
    return this.of.shrinker?.isTypical(lines) ?? true;
  }

  /** Whether any program may be held to this input: it has every answer, and is typical. */
  isFair(lines: Lines): boolean {
    return this.answers(lines) !== undefined && this.isTypical(lines);
  }

  /** The size of all real inputs, if they share one and this input has another. */
  departsFrom(lines: Lines): string | undefined {
    const size = this.of.shrinker?.size;
    return size && size.of(lines) !== size.usual ? size.usual : undefined;
  }

  /** Up to `count` different generated inputs at a scale. */
  *generated(scale: number | 'tricky', count: number, firstSeed = 1): Iterable<Lines> {
    const seen = new Set<string>();
    for (let seed = firstSeed; this.of.generator && seed < firstSeed + count; seed++) {
      const text = generateInput(this.of.generator, seed, scale);
      if (!seen.has(text)) yield new Input(text).lines;
      seen.add(text);
    }
  }
}
