export { checkCases, type CaseResult } from './check-cases';
export { diagnose } from './diagnose';
export { crashOf, lastWordsOf, withProgram, type Run, type Runner } from './program';
export { answersIn, Puzzle, type Answers, type PuzzleParts } from './puzzle';
export { shrink } from './shrink';
export type { Diagnosis, Difference, OwnResult, Verdict } from './stages/judge';
export type { OwnInput } from './stages/survey';
export type { Settings } from './subject';
