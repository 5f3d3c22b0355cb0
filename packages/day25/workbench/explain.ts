import { counted, defineExplainer, text, toned, type Block, type Cell } from '@aoc/core/explain';
import { findShortfalls, type Cut, type Shortfall } from './cuts';
import day from './index';
import { picture, SIDE_TONES } from './picture';
import type { Wiring } from './wiring';

const SIDE_NAMES = ['left', 'right'];

function wireNames({ names }: Wiring, { wires }: Cut): string[] {
  return wires.map(([left, right]) => `${names.text(left)}/${names.text(right)}`);
}

function sizes({ sides }: Cut): string {
  return `${sides[0].length} and ${sides[1].length}`;
}

function theCut(wiring: Wiring, cut: Cut): Block[] {
  const { names } = wiring;
  return [
    text(
      `Cutting these three of the ${wiring.heads.length / 2} wires splits the ${names.size} components into groups of ${sizes(cut)}. ` +
        'Every name is a component, whether or not it begins a line.',
    ),
    {
      kind: 'table',
      columns: ['Wire', 'Left end', 'Right end'],
      rows: cut.wires.map((wire, index) => [
        String(index + 1),
        ...wire.map((end, side) => toned(names.text(end), SIDE_TONES[side])),
      ]),
    },
    picture(wiring, cut),
    {
      kind: 'table',
      columns: ['Side', 'Components', 'Size'],
      rows: cut.sides.map((members, side) => [
        toned(SIDE_NAMES[side], SIDE_TONES[side]),
        members
          .map((component) => names.text(component))
          .sort()
          .join(' '),
        String(members.length),
      ]),
      total: 'product',
    },
  ];
}

function pathCell({ names }: Wiring, { sideOf }: Cut, path: readonly number[]): Cell {
  return path.flatMap((component, index) => {
    const name = toned(names.text(component), SIDE_TONES[sideOf[component]]);
    if (index === 0) return name;
    const isCut = sideOf[component] !== sideOf[path[index - 1]];
    return [...(isCut ? toned(' ╳ ', 'bad') : toned(' - ', 'muted')), ...name];
  });
}

function whyOnlyOne(wiring: Wiring, { component, coreSize, paths, cuts: [cut] }: Shortfall): Block[] {
  const { names } = wiring;
  const name = names.quote(component);
  return [
    text(
      'Why it is the only one: the components joined a core one by one, each after looking for four paths to it ' +
        'that share no wire. A cut of three or fewer leaves the first component beyond it short of paths. ' +
        `Of the ${names.size - 1} that looked, only ${name} fell short, when the core had ` +
        `${counted(coreSize, 'component')}.`,
    ),
    {
      kind: 'table',
      title: `The three paths from ${name} to the core`,
      columns: ['Path', 'Components (╳ is a cut wire)'],
      rows: paths.map((path, index) => [String(index + 1), pathCell(wiring, cut, path)]),
    },
    text(
      `Two wires cannot break three such paths. The search for a fourth stops at the cut of three nearest to ${name}, ` +
        'and a search back from the core at the one nearest to the core. Both stop at the same wires, so no other ' +
        'cut lies between them.',
    ),
  ];
}

function whyNone(wiring: Wiring, shortfalls: Shortfall[]): Block[] {
  const last = shortfalls.at(-1);
  if (!last) {
    const why =
      'Any two components are joined by four paths that share no wire, and three wires cannot break them all.';
    return [text(wiring.names.size > 1 ? why : 'There is only one component.')];
  }
  const isSmaller = last.paths.length < 3;
  const cuts = isSmaller ? [last.cuts[0]] : shortfalls.flatMap((shortfall) => shortfall.cuts);
  const byWires = new Map(cuts.map((cut) => [wireNames(wiring, cut).join(' ') || 'none', sizes(cut)]));
  return [
    text(
      isSmaller
        ? 'This cut has fewer than three wires.'
        : 'Each of these cuts has three wires, and there may be more.',
    ),
    { kind: 'table', columns: ['Wires cut', 'Sides'], rows: [...byWires] },
    picture(wiring, cuts[0]),
  ];
}

export default defineExplainer(day, {
  part1({ model, answer }) {
    const shortfalls = findShortfalls(model);
    if (answer === null) return whyNone(model, shortfalls);
    return [...theCut(model, shortfalls[0].cuts[0]), ...whyOnlyOne(model, shortfalls[0])];
  },
  remark({ model, answer }) {
    if (answer === null) return undefined;
    const [cut] = findShortfalls(model)[0].cuts;
    const [first, second, third] = wireNames(model, cut);
    return `cutting ${first}, ${second} and ${third} leaves groups of ${sizes(cut)}`;
  },
});
