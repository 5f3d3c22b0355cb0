export { answer, answers, refusal } from './outcome';
export { testProperties } from './properties';
export { testExamples, testSamples } from './samples';
export { testDiagnosis, type Solution } from './diagnosis';
export { explain, testExplanations } from './explanations';
export { testDay } from './day';
