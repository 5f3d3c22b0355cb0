export { answer, answers, refusal } from './outcome';
export { testExamples } from './samples';
export type { Solution } from './diagnosis';
export { explain, framesOf } from './explanations';
export { testDay } from './day';
