/** A place in the file as it was saved, counted in characters from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
  /** The line itself, cut down to the part round the place if it is long. */
  readonly excerpt: string;
  /** How many characters of the excerpt come before the place. */
  readonly caret: number;
}

/** The text does not fit the day's form. A fault of the whole file has no place. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code = 'input';
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
    this.line = place?.line;
    this.column = place?.column;
  }
}

/** The caller asked for something that does not exist: a day, a part, a parameter, an option. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
  readonly code = 'usage';
}

export type NoAnswerCode = 'none' | 'several' | 'limit' | 'unsolved';

/** Thrown by a part that has no answer on a well-formed input. The other part is still answered. */
export class NoAnswer extends Error {
  override readonly name = 'NoAnswer';

  constructor(
    readonly code: NoAnswerCode,
    reason: string,
  ) {
    super(reason);
  }
}

export const isInputError = (error: unknown): error is InputError => error instanceof InputError;
export const isUsageError = (error: unknown): error is UsageError => error instanceof UsageError;
export const isNoAnswer = (error: unknown): error is NoAnswer => error instanceof NoAnswer;
