export { diagnose } from './diagnose';
export { withProgram, type Program, type Run, type Runner } from './program';
export { answersIn, Puzzle, type Answers, type PuzzleParts } from './puzzle';
export { shrink } from './shrink';
export type { Diagnosis, Difference, OwnResult, Verdict } from './stages/judge';
export type { OwnInput } from './stages/survey';
export type { Settings } from './subject';
