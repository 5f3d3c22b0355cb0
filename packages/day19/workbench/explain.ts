import { isNoAnswer, Work } from '@aoc/core';
import {
  counted,
  defineExplainer,
  method,
  text,
  toned,
  type Block,
  type Cell,
  type Series,
} from '@aoc/core/explain';
import day, { isAccepted } from './index';
import { labelRules, type Label } from './labels';
import { pieces, route, volume, type Box, type Piece } from './routes';
import { ACCEPT, CATEGORIES, LOWEST, PAST_HIGHEST, REJECT } from './rules';
import type { System } from './system';

/** Shared workflows can make long routes and countless boxes out of a small input. */
const MOST_RULES_TRACED = 1_000_000;
const MOST_WORKFLOWS_IN_WAY = 30;
const MOST_BOXES = 30_000;
const MOST_BOXES_DRAWN = 400;

function partsOf({ ratings }: System): Float64Array[] {
  return Array.from({ length: ratings.length / 4 }, (_, part) => ratings.subarray(4 * part, 4 * part + 4));
}

function spell(part: Float64Array): string {
  return `{${Array.from(part, (rating, category) => `${CATEGORIES[category]}=${rating}`).join(',')}}`;
}

/** The workflows that a part passes: up to its verdict, the first that comes again, or "…". */
function way({ rules }: System, labels: Label[], part: Float64Array, mostRules: number): string[] {
  const entered: number[] = [];
  const upTo = (...last: string[]): string[] => [...entered.map((rule) => labels[rule].workflow), ...last];
  let rulesLeft = mostRules;
  for (const rule of route(rules, part)) {
    if (rule < 0) break;
    if (rulesLeft-- === 0) return upTo('…');
    if (!labels[rule].isFirst) continue;
    if (entered.includes(rule)) return upTo(`${labels[rule].workflow} again`);
    if (entered.length === MOST_WORKFLOWS_IN_WAY) return upTo('…');
    entered.push(rule);
  }
  return upTo();
}

function sortedParts(system: System, work: Work): Block[] {
  const [labels, parts] = [labelRules(system), partsOf(system)];
  const mostRules = Math.ceil(MOST_RULES_TRACED / parts.length);
  const columns = ['Part', 'Way through the workflows', 'Ratings'];
  const rows: Cell[][] = [];
  let accepted = 0;
  for (const part of parts) {
    const passed = way(system, labels, part, mostRules).join(' ');
    try {
      const counts = isAccepted(system.rules, part, 0, work);
      const verdict = counts ? toned('A', 'good') : toned('R', 'bad');
      const sum = counts ? String(part.reduce((total, rating) => total + BigInt(rating), 0n)) : '';
      rows.push([spell(part), [...toned(`${passed} → `, counts ? 'plain' : 'muted'), ...verdict], sum]);
      accepted += +counts;
    } catch (error) {
      if (!isNoAnswer(error)) throw error;
      return [
        text('A part that comes back to a workflow takes the same way again, and never gets a verdict.'),
        { kind: 'table', columns, rows: [[spell(part), toned(passed, 'bad'), '']] },
      ];
    }
  }
  return [
    text(
      'In each workflow, the first rule that holds sends a part on; < and > do not hold for the number itself. ' +
        `Accepted: ${accepted} of ${counted(parts.length, 'part')}, each of which adds its four ratings.`,
    ),
    { kind: 'table', columns, rows, total: 'sum' },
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

function rangeCell([start, end]: Box[number]): Cell {
  return start === LOWEST && end === PAST_HIGHEST ? toned('any', 'muted') : `${start}..${end - 1}`;
}

/** Four dimensions cannot be drawn, so this fixes two, at the middle of the largest accepted box. */
function slice(boxes: Piece[], accepted: Piece[]): Block[] {
  if (accepted.length === 0) return [];
  const largest = accepted.reduce((best, piece) => (volume(piece.box) > volume(best.box) ? piece : best));
  const [, , a, s] = largest.box.map(([start, end]) => (start + end - 1) >> 1);
  const met = boxes.filter(({ box }) => box[2][0] <= a && a < box[2][1] && box[3][0] <= s && s < box[3][1]);
  if (met.length > MOST_BOXES_DRAWN) return [];
  const series = met.map(({ box: [[left, right], [bottom, top]], target }): Series => ({
    style: 'area',
    ...(target === ACCEPT ? { tone: 'good', label: 'accepted' } : { tone: 'muted', label: 'rejected' }),
    points: [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ],
  }));
  const title = `A slice through the boxes, at a=${a} and s=${s}`;
  return [{ kind: 'plot', title, xLabel: 'x', yLabel: 'm', series, pictureOnly: true }];
}

function acceptedRanges(system: System, answer: number): Block[] {
  const labels = labelRules(system);
  const { boxes, isWhole } = finishedBoxes(system);
  const accepted = boxes.filter(({ target }) => target === ACCEPT);
  const rows = accepted.map(({ box, rule }): Cell[] => [
    `${labels[rule].workflow}: ${labels[rule].condition?.text ?? 'else'}`,
    ...box.map(rangeCell),
    String(volume(box)),
  ]);
  if (!isWhole) {
    const rest = accepted.reduce((left, { box }) => left - volume(box), answer);
    rows.push([toned('not listed', 'muted'), '', '', '', '', String(rest)]);
  }
  const listed = isWhole
    ? `Accepted: ${accepted.length} of ${counted(boxes.length, 'box', 'boxes')}`
    : `There are too many to list, so the last row stands for all but the first ${accepted.length}`;
  return [
    text(
      'All combinations start as one box of four ranges. A rule sends on the piece for which it holds, and leaves ' +
        `the rest to the next rule, so boxes never overlap. ${listed}. Ranges include both ends.`,
    ),
    system.isTree
      ? method(true, 'The workflows form a tree, so each rule meets one box at most.')
      : method(
          false,
          'Some workflow is reached in two ways, so the solver skipped rules that make no difference, and counted ' +
            'once the boxes that agree in the categories still tested. The table lists them one by one.',
        ),
    { kind: 'table', columns: ['Accepted by', ...CATEGORIES, 'Combinations'], rows, total: 'sum' },
    ...(isWhole ? slice(boxes, accepted) : []),
  ];
}

function remarkOnParts(system: System): string | undefined {
  const [labels, parts] = [labelRules(system), partsOf(system)];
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
      .flatMap(([start, end], category) =>
        end - start < PAST_HIGHEST - LOWEST ? `${CATEGORIES[category]} in ${start}..${end - 1}` : [],
      )
      .join(' and ') || 'any ratings';
  return `a part is accepted with ${accepted.map(inWords).join(', or with ')}`;
}

export default defineExplainer(day, {
  part1: ({ model, params }) => sortedParts(model, new Work(params.work, 'sorting the parts')),
  part2: ({ model, answer }) => (answer === null ? [] : acceptedRanges(model, Number(answer))),
  remark({ model, answer }, part) {
    if (answer === null) return undefined;
    return part === 1 ? remarkOnParts(model) : remarkOnRanges(model);
  },
});
