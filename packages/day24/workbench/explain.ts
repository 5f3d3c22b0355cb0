import { defineExplainer, recordLines } from '@aoc/core/explain';
import day from '../src/index';
import { explainCrossings, remarkOnPairs } from './explain-crossings';
import { explainMiss, explainThrow, remarkOnThrow } from './explain-throw';

export default defineExplainer(day, {
  part1: ({ model, params, input, work }) => explainCrossings(model, params, work, recordLines(input)),
  part2: ({ model, input, work, answer }) =>
    answer === null ? explainMiss(model, recordLines(input)) : explainThrow(model, work, recordLines(input)),
  remark: ({ model, params }, part) => (part === 1 ? remarkOnPairs(model, params) : remarkOnThrow(model)),
});
