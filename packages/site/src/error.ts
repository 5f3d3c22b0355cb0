/** The site or the network failed, or the site would not do what was asked. */
export class SiteError extends Error {
  override readonly name = 'SiteError';

  /** `mayHaveArrived`: an answer was on its way, and the site may have judged it. */
  constructor(
    message: string,
    readonly mayHaveArrived = false,
  ) {
    super(
      mayHaveArrived
        ? `${message}. Your answer may have arrived: "aoc fetch" shows whether it was accepted`
        : message,
    );
  }
}
