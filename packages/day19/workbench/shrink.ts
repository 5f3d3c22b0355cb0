import { contains, Work } from '@aoc/core';
import {
  defineShrinker,
  smallerNumbers,
  withoutStretches,
  type Lines,
  type ModelMove,
  type Move,
} from '@aoc/core/shrink';
import { RATINGS } from '../src/conditions';
import day, { isAccepted, isTree } from '../src/index';
import type { Rule, System } from '../src/system';
import { pieces, spellCondition } from './routes';

const WORKFLOW = /^[a-z]{2,3}\{([xmas][<>][1-9]\d*:([a-z]{2,3}|A|R),){1,3}([a-z]{2,3}|A|R)\}$/;
const PART = /^\{x=[1-9]\d*,m=[1-9]\d*,a=[1-9]\d*,s=[1-9]\d*\}$/;

/** By name, in the order of the lines: the rules as they are written. */
type Workflows = ReadonlyMap<string, readonly string[]>;

const isPart = (line: string): boolean => line.startsWith('{');
const targetOf = (rule: string): string => rule.slice(rule.indexOf(':') + 1);
const conditionOf = (rule: string): string => rule.slice(0, rule.indexOf(':') + 1);

const spellRule = ({ condition, target }: Rule): string =>
  condition ? `${spellCondition(condition)}:${target}` : target;

const workflowsIn = ({ workflows }: System): Workflows =>
  new Map(Array.from(workflows, ([name, { rules }]) => [name, rules.map(spellRule)]));

/** The workflows that `in` leads to, the nearest first. */
function reached(workflows: Workflows): Set<string> {
  const names = new Set(['in']);
  for (const name of names) {
    for (const target of workflows.get(name)?.map(targetOf) ?? [])
      if (workflows.has(target)) names.add(target);
  }
  return names;
}

/** Leaves out the workflows that nothing leads to any more, so that a tree stays one. */
function write(workflows: Workflows, parts: Lines): Lines {
  const kept = reached(workflows);
  const lines = [...workflows].flatMap(([name, rules]) =>
    kept.has(name) ? `${name}{${rules.join(',')}}` : [],
  );
  return [...lines, '', ...parts];
}

/** A move that rewrites one workflow at a time. Those near `in` come first, as they take the most with them. */
function inEachWorkflow(
  variants: (rules: readonly string[], workflows: Workflows) => Iterable<readonly string[]>,
): ModelMove<System> {
  return function* (lines, system) {
    const [workflows, parts] = [workflowsIn(system), lines.filter(isPart)];
    for (const name of reached(workflows)) {
      for (const rules of variants(workflows.get(name) ?? [], workflows))
        yield write(new Map(workflows).set(name, rules), parts);
    }
  };
}

const dropParts: Move = function* (lines) {
  const others = lines.filter((line) => !isPart(line));
  for (const parts of withoutStretches(lines.filter(isPart))) yield [...others, ...parts];
};

/** Puts a workflow in the place of the one that leads to it, or a verdict in the place of a whole branch. */
const pruneBranches = inEachWorkflow(function* (rules, workflows) {
  for (const rule of rules) {
    const branch = workflows.get(targetOf(rule));
    if (branch) yield branch;
  }
  for (const [index, rule] of rules.entries()) {
    if (!workflows.has(targetOf(rule))) continue;
    for (const verdict of 'AR') yield rules.with(index, conditionOf(rule) + verdict);
  }
});

const dropRules = inEachWorkflow(function* (rules) {
  for (const kept of withoutStretches(rules)) yield kept.with(-1, targetOf(kept[kept.length - 1]));
});

/** A rating that equals a rule's number has to shrink together with it. */
const smallerTogether: Move = function* (lines) {
  const numbers: string[] = lines.join().match(/\d+/g) ?? [];
  for (const number of new Set(numbers.filter((one, index) => numbers.indexOf(one) < index))) {
    for (const smaller of ['2', '5', '50'].filter((one) => Number(one) < Number(number)))
      yield lines.map((line) => line.replace(/\d+/g, (one) => (one === number ? smaller : one)));
  }
};

function isTypical(lines: Lines, system: System): boolean {
  const blank = lines.indexOf('');
  const [workflows, parts] = [lines.slice(0, blank), lines.slice(blank + 1)];
  if (blank < 0 || !workflows.every((line) => WORKFLOW.test(line)) || !parts.every((line) => PART.test(line)))
    return false;
  return (
    system.parts.flat().every((rating) => contains(RATINGS, rating)) &&
    isTreeThatAlwaysSplits(system) &&
    system.parts.some((part) => isAccepted(system, part, new Work()))
  );
}

/** As in real inputs, each rule takes a piece of one box: solutions need no min or max. */
function isTreeThatAlwaysSplits(system: System): boolean {
  if (!isTree(system)) return false;
  const sent = [...pieces(system, new Work())];
  return sent.length === system.rules.length && sent.some(({ rule }) => rule.target === 'R');
}

export default defineShrinker(day, {
  isTypical,
  moves: [dropParts, pruneBranches, dropRules, smallerTogether, smallerNumbers()],
  hint: 'A rule treats a whole range of ratings alike. Try sending ranges through the workflows in place of single parts.',
});
