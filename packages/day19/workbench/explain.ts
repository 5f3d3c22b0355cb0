import { contains, isNoAnswer, maxBy, size, sumOf, volume, Work, type Input, type Range } from '@aoc/core';
import { counted, defineExplainer, recordLines, text, toned } from '@aoc/core/explain';
import type { Block, Cell, Series } from '@aoc/core/explain';
import { RATINGS } from '../src/box';
import day, { isAccepted } from '../src/index';
import { ACCEPT, CATEGORIES, REJECT, spellPart, type System } from '../src/system';
import { labelRules, type Label } from './labels';
import { partsOf, pieces, route, type Piece } from './routes';

/** Shared workflows can make long routes and countless boxes out of a small input. */
const MOST_RULES_TRACED = 1_000_000;
const MOST_WORKFLOWS_IN_WAY = 30;
const MOST_BOXES = 30_000;
const MOST_BOXES_DRAWN = 400;
const LONGEST_NAME = 24;

const shortened = (name: string): string =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
const isWholeRange = (ratings: Range): boolean => size(ratings) === size(RATINGS);
const spellRange = ({ start, end }: Range): string => `${start}..${end - 1}`;

/** The workflows that a part passes: up to its verdict, the first that comes again, or "…". */
function way({ rules }: System, labels: Label[], part: number[], mostRules: number): string[] {
  const entered: number[] = [];
  const upTo = (...last: string[]): string[] => [
    ...entered.map((rule) => shortened(labels[rule].workflow)),
    ...last,
  ];
  let rulesLeft = mostRules;
  for (const rule of route(rules, part)) {
    if (rule < 0) break;
    if (rulesLeft-- === 0) return upTo('…');
    if (!labels[rule].isFirst) continue;
    if (entered.includes(rule)) return upTo(`${shortened(labels[rule].workflow)} again`);
    if (entered.length === MOST_WORKFLOWS_IN_WAY) return upTo('…');
    entered.push(rule);
  }
  return upTo();
}

function sortedParts(system: System, input: Input, work: Work): Block[] {
  const [labels, parts] = [labelRules(system.rules), partsOf(system)];
  const mostRules = Math.ceil(MOST_RULES_TRACED / parts.length);
  const columns = ['Part', 'Way through the workflows', 'Sum of ratings'];
  const lines = recordLines(input).slice((labels.at(-1)?.position ?? 0) + 1);
  const rows: Cell[][] = [];
  let accepted = 0;
  for (const part of parts) {
    const passed = way(system, labels, part, mostRules).join(' ');
    try {
      const counts = isAccepted(system.rules, system.ratings, 4 * rows.length, work);
      const verdict = counts ? toned('A', 'good') : toned('R', 'bad');
      const worth = counts ? String(sumOf(part, Number)) : '';
      rows.push([spellPart(part), [...toned(`${passed} → `, counts ? 'plain' : 'muted'), ...verdict], worth]);
      accepted += +counts;
    } catch (error) {
      if (!isNoAnswer(error)) throw error;
      return [
        text('A part that comes back to a workflow takes the same way again, and never gets a verdict.'),
        {
          kind: 'table',
          columns,
          rows: [[spellPart(part), toned(passed, 'bad'), '']],
          lines: [lines[rows.length]],
        },
      ];
    }
  }
  return [
    text(
      'In each workflow, the first rule that holds sends a part on; < and > are strict, so x<10 fails for x=10. ' +
        `Accepted: ${accepted} of ${counted(parts.length, 'part')}, each of which adds its four ratings.`,
    ),
    { kind: 'table', columns, rows, lines, total: 'sum' },
  ];
}

/** The boxes that have a verdict, or as many of the first as can be shown. */
function finishedBoxes({ rules }: System): { boxes: Piece[]; isWhole: boolean } {
  const boxes: Piece[] = [];
  let traced = 0;
  for (const piece of pieces(rules)) {
    if (traced++ === MOST_RULES_TRACED || boxes.length === MOST_BOXES) return { boxes, isWhole: false };
    if (piece.target < 0) boxes.push(piece);
  }
  return { boxes, isWhole: true };
}

/** Four dimensions cannot be drawn, so this fixes two, at the middle of the largest accepted box. */
function slice(boxes: Piece[], accepted: Piece[]): Block[] {
  if (accepted.length === 0) return [];
  const largest = maxBy(accepted, ({ box }) => volume(box));
  const [, , a, s] = largest.box.map(({ start, end }) => (start + end - 1) >> 1);
  const met = boxes.filter(({ box }) => contains(box[2], a) && contains(box[3], s));
  if (met.length > MOST_BOXES_DRAWN) return [];
  const series = met.map(({ box: [x, m], target }): Series => ({
    style: 'area',
    ...(target === ACCEPT ? { tone: 'good', label: 'accepted' } : { tone: 'muted', label: 'rejected' }),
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

function acceptedRanges(system: System, input: Input, answer: number): Block[] {
  const labels = labelRules(system.rules);
  const { boxes, isWhole } = finishedBoxes(system);
  const accepted = boxes.filter(({ target }) => target === ACCEPT);
  const rows = accepted.map(({ box, rule }): Cell[] => [
    `${shortened(labels[rule].workflow)}: ${labels[rule].condition?.text ?? 'else'}`,
    ...box.map((ratings) => (isWholeRange(ratings) ? toned('any', 'muted') : spellRange(ratings))),
    String(volume(box)),
  ]);
  const workflowLines = recordLines(input);
  const lines: (number | undefined)[] = accepted.map(({ rule }) => workflowLines[labels[rule].position]);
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

function remarkOnParts(system: System): string | undefined {
  const [labels, parts] = [labelRules(system.rules), partsOf(system)];
  if (parts.length === 0 || parts.length * labels.length > MOST_RULES_TRACED) return undefined;
  for (const part of parts) {
    for (const rule of route(system.rules, part)) {
      if (rule < 0) break;
      const { workflow, condition } = labels[rule];
      if (!condition || part[condition.category] !== condition.number) continue;
      const rating = `${CATEGORIES[condition.category]}=${condition.number}`;
      return `${rating} meets "${condition.text}" in workflow "${workflow}", which does not hold for the number itself`;
    }
  }
  const verdict = [...route(system.rules, parts[0])].at(-1) === REJECT ? 'R' : 'A';
  return `the first part goes ${[...way(system, labels, parts[0], Infinity), verdict].join(' → ')}`;
}

function remarkOnRanges(system: System): string | undefined {
  const { boxes, isWhole } = finishedBoxes(system);
  const accepted = boxes.filter(({ target }) => target === ACCEPT);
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
  part1: ({ model, input, params }) => sortedParts(model, input, new Work(params.work, 'sorting the parts')),
  part2: ({ model, input, answer }) => (answer === null ? [] : acceptedRanges(model, input, Number(answer))),
  remark({ model, answer }, part) {
    if (answer === null) return undefined;
    return part === 1 ? remarkOnParts(model) : remarkOnRanges(model);
  },
});
