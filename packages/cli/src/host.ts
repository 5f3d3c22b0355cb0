/** What the launcher in `tools/bin` hands over: where we are, and the way to every other piece of code. */
export interface Host {
  readonly root: string;
  readonly isCheckout: boolean;
  /** The path of the compiled form of a package's entry, such as `day07` and `generate`. */
  locate(name: string, entry: string): Promise<string>;
  load(name: string, entry: string): Promise<unknown>;
}
