export { answer, answers, refusal } from './outcome';
export { testProperties } from './properties';
export { testSamples } from './samples';
