export { diagnose, type Diagnosis, type Difference, type Settings } from './diagnose';
export { withProgram, type Program, type Run, type Runner } from './program';
export { Puzzle, type PuzzleParts } from './puzzle';
export { shrink } from './shrink';
