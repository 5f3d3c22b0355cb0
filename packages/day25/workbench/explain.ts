import type { Input } from '@aoc/core';
import { defineExplainer, text, toned, type Block, type Cell } from '@aoc/core/explain';
import { CUT } from '../src/cluster';
import day from '../src/index';
import type { Wiring } from '../src/wiring';
import { pathsBetween, splitsOf, wiresOf, type Split } from './cuts';
import { picture, SIDE_TONES } from './picture';

const SIDE_NAMES = ['left', 'right'];

function wireNames({ names }: Wiring, { wires }: Split): string[] {
  return wires.map(([left, right]) => `${names.text(left)}/${names.text(right)}`);
}

function sizes({ sides }: Split): string {
  return `${sides[0].length} and ${sides[1].length}`;
}

/** A line of the input. */
interface Listing {
  readonly line: number;
  readonly component: string;
  readonly others: readonly string[];
}

function listingsOf(input: Input): Listing[] {
  return input.records.map(({ text: record, line }) => {
    const [component, ...others] = record.split(/[: ]+/);
    return { line, component, others };
  });
}

/** For each cut wire, the first line of the input that lists it. */
function linesOf({ names }: Wiring, { wires }: Split, listed: readonly Listing[]): (number | undefined)[] {
  return wires.map((wire) => {
    const [a, b] = wire.map((end) => names.text(end));
    return listed.find(
      ({ component, others }) =>
        (component === a && others.includes(b)) || (component === b && others.includes(a)),
    )?.line;
  });
}

function theCut(wiring: Wiring, split: Split, input: Input): Block[] {
  const { names } = wiring;
  const sideNames = split.sides.map((members) => new Set(members.map((component) => names.text(component))));
  const listed = listingsOf(input);
  const linesOn = (side: Set<string>): number[] =>
    listed.flatMap(({ component, line }) => (side.has(component) ? [line] : []));
  return [
    text(
      `Cutting these three of the ${wiresOf(wiring).length} wires splits the ${names.size} components into groups of ${sizes(split)}. ` +
        'Every name is a component, whether or not it begins a line.',
    ),
    {
      kind: 'table',
      columns: ['Wire', 'Left end', 'Right end'],
      rows: split.wires.map((wire, index) => [
        String(index + 1),
        ...wire.map((end, side) => toned(names.text(end), SIDE_TONES[side])),
      ]),
      lines: linesOf(wiring, split, listed),
    },
    picture(wiring, split),
    {
      kind: 'table',
      columns: ['Side', 'Components', 'Size'],
      rows: sideNames.map((members, side) => [
        toned(SIDE_NAMES[side], SIDE_TONES[side]),
        [...members].sort().join(' '),
        String(members.size),
      ]),
      alsoLines: sideNames.map(linesOn),
      total: 'product',
    },
  ];
}

function pathCell({ names }: Wiring, { sideOf }: Split, path: readonly number[]): Cell {
  return path.flatMap((component, index) => {
    const name = toned(names.text(component), SIDE_TONES[sideOf[component]]);
    if (index === 0) return name;
    const isCut = sideOf[component] !== sideOf[path[index - 1]];
    return [...(isCut ? toned(' ╳ ', 'bad') : toned(' - ', 'muted')), ...name];
  });
}

function pathsAcross(wiring: Wiring, split: Split): Block[] {
  const [source, target] = split.sides.map(([first]) => first);
  const [from, to] = [source, target].map((component) => wiring.names.quote(component));
  return [
    text(
      `${from} and ${to} are on different sides, so every path between them crosses a cut wire. Three such paths ` +
        'share no wire, so cutting two wires is not enough. Between two components on one side, there are ' +
        'always four or more paths that share no wire.',
    ),
    {
      kind: 'table',
      title: `Three paths from ${from} to ${to}`,
      columns: ['Path', 'Components (╳ is a cut wire)'],
      rows: pathsBetween(wiring, source, target).map((path, index) => [
        String(index + 1),
        pathCell(wiring, split, path),
      ]),
    },
  ];
}

function whyNone(wiring: Wiring, splits: Split[]): Block[] {
  if (splits.length === 0) {
    const why =
      'Any two components are joined by four paths that share no wire, and three wires cannot break them all.';
    return [text(wiring.names.size > 1 ? why : 'There is only one component.')];
  }
  return [
    text(
      splits[0].wires.length < CUT
        ? 'This cut has fewer than three wires.'
        : 'Each of these cuts has three wires, and there may be more.',
    ),
    {
      kind: 'table',
      columns: ['Wires cut', 'Sides'],
      rows: splits.map((split) => [wireNames(wiring, split).join(' ') || 'none', sizes(split)]),
    },
    picture(wiring, splits[0]),
  ];
}

export default defineExplainer(day, {
  part1({ model, input, answer }) {
    const splits = splitsOf(model);
    if (answer === null) return whyNone(model, splits);
    return [...theCut(model, splits[0], input), ...pathsAcross(model, splits[0])];
  },
  remark({ model, answer }) {
    if (answer === null) return undefined;
    const [split] = splitsOf(model);
    const [first, second, third] = wireNames(model, split);
    return `cutting ${first}, ${second} and ${third} leaves groups of ${sizes(split)}`;
  },
});
