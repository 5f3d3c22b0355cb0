export { answer, answers, refusal } from './outcome';
export { testProperties } from './properties';
export { testSamples } from './samples';
export { testDiagnosis, type Solution } from './diagnosis';
export { explain, testExplanations } from './explanations';
