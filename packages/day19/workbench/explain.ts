import {
  contains,
  count,
  isNoAnswer,
  maxBy,
  size,
  sumOf,
  volume,
  type Input,
  type Range,
  type Work,
} from '@aoc/core';
import {
  counted,
  defineExplainer,
  recordLines,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Series,
} from '@aoc/core/explain';
import { RATINGS } from '../src/conditions';
import { spellPart } from '../src/general/loop';
import day, { isAccepted, type Piece } from '../src/index';
import { CATEGORIES, type Part, type System, type Workflow } from '../src/system';
import { pieces, route, spellCondition, type PieceFrom } from './routes';

const isWholeRange = (ratings: Range): boolean => size(ratings) === size(RATINGS);
const spellRange = ({ start, end }: Range): string => `${start}..${end - 1}`;
const isAcceptedPiece = ({ rule }: Piece): boolean => rule.target === 'A';

/** The workflows that a part passes: up to its verdict, or to the first that comes again. */
function way(system: System, part: Part): string[] {
  const entered = new Set<Workflow>();
  const names = (): string[] => Array.from(entered, ({ name }) => name);
  for (const [workflow] of route(system, part)) {
    if (entered.has(workflow)) return [...names(), `${workflow.name} again`];
    entered.add(workflow);
  }
  return names();
}

/** Whether each part is accepted, up to the first that loops. */
function verdictsOf(system: System, work: Work): boolean[] {
  const verdicts: boolean[] = [];
  try {
    for (const part of system.parts) verdicts.push(isAccepted(system, part, work));
  } catch (error) {
    if (!isNoAnswer(error) || error.code === 'limit') throw error;
  }
  return verdicts;
}

function* partRows(system: System, verdicts: boolean[]): Iterable<Cell[]> {
  for (const [index, part] of system.parts.entries()) {
    const passed = `${way(system, part).join(' ')} → `;
    yield verdicts[index]
      ? [spellPart(part), [...toned(passed, 'plain'), ...toned('A', 'good')], String(sumOf(part, Number))]
      : [spellPart(part), [...toned(passed, 'muted'), ...toned('R', 'bad')], ''];
  }
}

/** By name, the line that defines each workflow. */
function workflowLines({ workflows }: System, input: Input): Map<string, number> {
  const lines = recordLines(input);
  return new Map(Array.from(workflows.values(), ({ name }, index) => [name, lines[index]]));
}

function sortedParts(system: System, input: Input, work: Work): Block[] {
  const columns = ['Part', 'Way through the workflows', 'Sum of ratings'];
  const lines = recordLines(input).slice(system.workflows.size);
  const verdicts = verdictsOf(system, work);
  const looping = system.parts.at(verdicts.length);
  if (looping) {
    const row = [spellPart(looping), toned(way(system, looping).join(' '), 'bad'), ''];
    return [
      text('A part that comes back to a workflow takes the same way again, and never gets a verdict.'),
      { kind: 'table', columns, rows: [row], lines: [lines[verdicts.length]] },
    ];
  }
  const [table, lineOf] = [tabulate(partRows(system, verdicts)), workflowLines(system, input)];
  const alsoLines = table.rows.map((_, index) =>
    way(system, system.parts[index]).flatMap((name) => lineOf.get(name) ?? []),
  );
  return [
    text(
      'In each workflow, the first rule that holds sends a part on; < and > are strict, so x<10 fails for x=10. ' +
        `Accepted: ${count(verdicts, Boolean)} of ${counted(verdicts.length, 'part')}, each of which adds its four ratings.`,
    ),
    { ...table, columns, lines, alsoLines, total: 'sum' },
  ];
}

function boxRow({ workflow, rule: { condition }, box }: PieceFrom): Cell[] {
  return [
    `${workflow.name}: ${condition ? spellCondition(condition) : 'else'}`,
    ...box.map((ratings) => (isWholeRange(ratings) ? toned('any', 'muted') : spellRange(ratings))),
    String(volume(box)),
  ];
}

/** The boxes that have a verdict. Shared workflows can make countless, so it stops where a table would be cut. */
function finishedBoxes(system: System, work: Work): { boxes: PieceFrom[]; isWhole: boolean } {
  const boxes: PieceFrom[] = [];
  function* rows(): Iterable<Cell[]> {
    for (const piece of pieces(system, work)) {
      if (piece.rule.next) continue;
      yield boxRow(piece);
      boxes.push(piece);
    }
  }
  return { boxes, isWhole: !tabulate(rows()).isCut };
}

/** Four dimensions cannot be drawn, so this fixes two, at the middle of the largest accepted box. */
function slice(boxes: Piece[], accepted: Piece[]): Block[] {
  if (accepted.length === 0) return [];
  const largest = maxBy(accepted, ({ box }) => volume(box));
  const [, , a, s] = largest.box.map(({ start, end }) => (start + end - 1) >> 1);
  const met = boxes.filter(({ box }) => contains(box[2], a) && contains(box[3], s));
  const series = met.map(({ box: [x, m], rule }): Series => ({
    style: 'area',
    ...(rule.target === 'A' ? { tone: 'good', label: 'accepted' } : { tone: 'muted', label: 'rejected' }),
    points: [
      [x.start, m.start],
      [x.end, m.start],
      [x.end, m.end],
      [x.start, m.end],
    ],
  }));
  const title = `A slice through the boxes, at a=${a} and s=${s}`;
  return [{ kind: 'plot', title, xLabel: 'x', yLabel: 'm', series, pictureOnly: true }];
}

function acceptedRanges(system: System, input: Input, answer: number, work: Work): Block[] {
  const { boxes, isWhole } = finishedBoxes(system, work);
  const accepted = boxes.filter(isAcceptedPiece);
  const rows = accepted.map(boxRow);
  const lineOf = workflowLines(system, input);
  const lines = accepted.map(({ workflow }) => lineOf.get(workflow.name));
  if (!isWhole) {
    const rest = answer - Number(sumOf(accepted, ({ box }) => volume(box)));
    lines.push(undefined);
    rows.push([toned('not listed', 'muted'), '', '', '', '', String(rest)]);
  }
  const listed = isWhole
    ? `Accepted: ${accepted.length} of ${counted(boxes.length, 'box', 'boxes')}`
    : `There are too many to list, so the last row stands for all but the first ${accepted.length}`;
  return [
    text(
      'All combinations start as one box: a range of 1..4000 for each of x, m, a and s. A rule sends on the piece for which it holds, and leaves ' +
        `the rest to the next rule, so boxes never overlap. ${listed}. Ranges include both ends.`,
    ),
    { kind: 'table', columns: ['Accepted by', ...CATEGORIES, 'Combinations'], rows, lines, total: 'sum' },
    ...(isWhole ? slice(boxes, accepted) : []),
  ];
}

function remarkOnParts(system: System, work: Work): string | undefined {
  for (const part of system.parts) {
    for (const [{ name }, tried] of route(system, part)) {
      for (const { condition } of tried) {
        if (!condition || part[condition.category] !== condition.value) continue;
        const rating = `${CATEGORIES[condition.category]}=${condition.value}`;
        return `${rating} meets "${spellCondition(condition)}" in workflow "${name}", which does not hold for the number itself`;
      }
    }
  }
  const first = system.parts.at(0);
  if (!first) return undefined;
  return `the first part goes ${[...way(system, first), isAccepted(system, first, work) ? 'A' : 'R'].join(' → ')}`;
}

function remarkOnRanges(system: System, work: Work): string | undefined {
  const { boxes, isWhole } = finishedBoxes(system, work);
  const accepted = boxes.filter(isAcceptedPiece);
  if (!isWhole || accepted.length === 0 || accepted.length > 2) return undefined;
  const inWords = ({ box }: Piece): string =>
    box
      .flatMap((ratings, category) =>
        isWholeRange(ratings) ? [] : `${CATEGORIES[category]} in ${spellRange(ratings)}`,
      )
      .join(' and ') || 'any ratings';
  return `a part is accepted with ${accepted.map(inWords).join(', or with ')}`;
}

export default defineExplainer(day, {
  part1: ({ model, input, work }) => sortedParts(model, input, work),
  part2: ({ model, input, answer, work }) =>
    answer === null ? [] : acceptedRanges(model, input, Number(answer), work),
  remark({ model, answer, work }, part) {
    if (answer === null) return undefined;
    return part === 1 ? remarkOnParts(model, work) : remarkOnRanges(model, work);
  },
});
