/** All that can be asked of a day's process. Arguments and results are plain data. */
import { existsSync, readFileSync } from 'node:fs';
import type { Calendar, Entry } from '@aoc/calendar/engine';
import { memoise, type Part } from '@aoc/core';
import type { Explanation, Solved } from '@aoc/core/explanation';
import type { Change } from '@aoc/core/film';
import type { InputGenerator } from '@aoc/core/generate';
import { partKey, Run, runPartAsync, type Reason, type Result, type RunOptions } from '@aoc/core/run';
import { factsOf, type Facts } from '../facts';
import { mistake } from '../failure';
import type { WarmJob, WarmTiming } from './warm';

/** What each file of a day must export as its default, and a field that such a thing has. */
const EXPORTS = {
  solver: ['src/index.ts', 'defineDay({ year, day, part1, part2 })', 'part1'],
  explainer: ['workbench/explain.ts', 'defineExplainer(day, { part1, part2 })', 'day'],
  generator: ['workbench/generate.ts', '{ typical, tricky }', 'typical'],
} as const;

type Export<Name extends keyof typeof EXPORTS> = Awaited<ReturnType<NonNullable<Entry[Name]>>>['default'];

export interface Generated extends Pick<InputGenerator, 'scales'> {
  readonly text: string;
}

export class Tasks {
  readonly #days: Calendar;
  /** Even a repeated `import()` takes as long as some days do. */
  readonly #solver = memoise((name: string) => this.#exported(name, 'solver'));
  /** Inputs that are parsed, and have parts still to solve. */
  readonly #runs = new Map<number, Run>();
  #lastId = 0;

  constructor(days: Calendar) {
    this.#days = days;
  }

  /** Calls one of the other methods. */
  async perform(
    task: string,
    args: readonly unknown[],
    onFrame?: (change: Change) => void,
  ): Promise<unknown> {
    const call = (): unknown => Reflect.apply(this[task as keyof Tasks], this, args);
    return onFrame ? (await import('@aoc/core/film')).filming(onFrame, call) : call();
  }

  async load(name: string): Promise<Facts> {
    return factsOf(await this.#solver(name));
  }

  async parse(name: string, input: Uint8Array, options: RunOptions): Promise<{ id: number; parsed: Result }> {
    const run = new Run(await this.#solver(name), input, options);
    this.#runs.set(++this.#lastId, run);
    return { id: this.#lastId, parsed: run.result };
  }

  async solve(id: number, part: Part): Promise<{ outcome: string | Reason; ms: number }> {
    const run = this.#runs.get(id) as Run;
    if (part === run.parts.at(-1)) this.#runs.delete(id);
    const outcome = await runPartAsync(run.day, part, run.start(part), run.options.params);
    run.finish(part, outcome);
    return { outcome, ms: run.result.ms[partKey(part)] ?? 0 };
  }

  async time(name: string, job: WarmJob): Promise<WarmTiming> {
    return (await import('./warm')).timeWarm(await this.#solver(name), job);
  }

  /** Linux passes a parent's `maxRSS` on to its child, so there the peak is read from /proc. */
  peakMegabytes(): number {
    const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
    return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024);
  }

  async explain(name: string, solved: Solved, withRemarks: boolean): Promise<Explanation> {
    const { explainResult } = await import('@aoc/core/explanation');
    return explainResult(solved, await this.#exported(name, 'explainer'), withRemarks);
  }

  async generate(name: string, seed: number, scale: number | 'tricky'): Promise<Generated> {
    const { generateInput } = await import('@aoc/core/generate');
    const generator = await this.#exported(name, 'generator');
    return { text: generateInput(generator, seed, scale), scales: generator.scales };
  }

  async #exported<Name extends keyof typeof EXPORTS>(name: string, entry: Name): Promise<Export<Name>> {
    const [file, example, field] = EXPORTS[entry];
    const module = await this.#days.find((day) => day.name === name)?.[entry]?.();
    if (field in Object(module?.default)) return module?.default as Export<Name>;
    throw mistake(`packages/${name}/${file} must have a default export, as in: export default ${example}`);
  }
}
