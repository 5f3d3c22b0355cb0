export enum Exit {
  Done = 0,
  CheckFailed = 1,
  Usage = 2,
  Input = 3,
  NoAnswer = 4,
  Site = 5,
  Bug = 70,
  /** As a shell reports a command that Ctrl-C has ended. */
  Interrupted = 130,
}
