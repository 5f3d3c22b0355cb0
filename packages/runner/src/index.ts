export type { Facts } from './facts';
export type { Generated } from './inside/tasks';
export { CutOff, TimeLimit, type Step } from './limits';
export { isStop, Runner, type Audience, type CallOptions, type Setup } from './runner';
export { solve, type Solved, type SolveOptions } from './solve';
