import { defineExplainer } from '@aoc/core/explain';
import { explainCrossings, remarkOnPairs } from './explain-crossings';
import { explainThrow, remarkOnThrow } from './explain-throw';
import day from './index';

export default defineExplainer(day, {
  part1: ({ model, params }) => explainCrossings(model, params, params.work),
  part2: ({ model, params, answer }) => explainThrow(model, params.work, answer !== null),
  remark: ({ model, params }, part) => (part === 1 ? remarkOnPairs(model, params) : remarkOnThrow(model)),
});
