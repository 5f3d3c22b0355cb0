/** `key-speed [scale]`: times everyday code on core beside the same method with strings for keys. */
import { execFileSync } from 'node:child_process';
import { minBy } from '@aoc/core';
import { Random } from '@aoc/core/generate';
import * as countingTrials from '../key-speed/counting-trials';
import * as gridTrials from '../key-speed/grid-trials';
import type { Trial } from '../key-speed/trial';

const TRIALS: Readonly<Record<string, Trial>> = { ...gridTrials, ...countingTrials };
const RUNS = 5;

type Side = 'onCore' | 'plain';

interface Timing {
  readonly answer: string;
  readonly ms: number;
}

export default function keySpeed(_root: string, [scale = '1', name, side]: string[]): void {
  if (!(Number(scale) > 0)) throw new RangeError(`the scale must be a number above 0, not ${scale}`);
  if (name) return console.log(JSON.stringify(timed(TRIALS[name], side as Side, Number(scale))));

  // Each run has a fresh process, as under `aoc solve`.
  const fastest = (...args: [name: string, side: Side]): Timing => {
    const run = (): Timing =>
      JSON.parse(
        execFileSync(process.execPath, [process.argv[1], 'key-speed', scale, ...args], { encoding: 'utf8' }),
      );
    return minBy(Array.from({ length: Number(scale) < 1 ? 1 : RUNS }, run), ({ ms }) => ms);
  };
  console.log('| Task | Core, ms | Strings, ms | Ratio |\n| - | -: | -: | -: |');
  const ratios = Object.entries(TRIALS).map(([name, { about }]) => {
    const [ours, theirs] = [fastest(name, 'onCore'), fastest(name, 'plain')];
    if (ours.answer !== theirs.answer) throw new Error(`the two sides of ${name} disagree`);
    const ratio = ours.ms / theirs.ms;
    console.log(`| ${about} | ${ours.ms.toFixed(0)} | ${theirs.ms.toFixed(0)} | ${ratio.toFixed(2)}x |`);
    return ratio;
  });
  console.log(
    `| geometric mean | | | ${(ratios.reduce((a, b) => a * b) ** (1 / ratios.length)).toFixed(2)}x |`,
  );
}

function timed(trial: Trial, side: Side, scale: number): Timing {
  const text = trial.input(new Random(1), scale);
  const start = performance.now();
  return { answer: String(trial[side](text)), ms: performance.now() - start };
}
