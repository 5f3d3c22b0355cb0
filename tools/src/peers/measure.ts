/** Every figure is a median, and the two things compared take turns, so that a slow moment hits both. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { nxScript } from '../nx';
import type { Case } from './inputs';
import { timed, type Side, type Solver } from './solvers';

export type Pair = Record<Side, number>;

const SIDES = ['ours', 'peer'] as const;
const WARM_UP_MS = 400;
const TURNS = 5;
const TURN_MS = 10;
const COLD_RUNS = 3;
const NX_RUNS = 9;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function medians(pairs: readonly Pair[]): Pair {
  return { ours: median(pairs.map(({ ours }) => ours)), peer: median(pairs.map(({ peer }) => peer)) };
}

/** Gives a check that holds all answers to the case's, or else to the first ones it sees. */
function answerCheck({ path, answers: known }: Case): (side: Side, answers: readonly string[]) => void {
  const expected = [...known];
  return (side, answers) =>
    answers.forEach((answer, index) => {
      expected[index] ??= answer;
      if (answer !== expected[index])
        throw new Error(`${side}: ${answer} for part ${index + 1} of ${path}, not ${expected[index]}`);
    });
}

export async function warmUp(
  solvers: Record<Side, Solver>,
  day: number,
  cases: readonly Case[],
): Promise<void> {
  for (const side of SIDES) {
    const calls = cases.map(({ path }) => solvers[side](day, readFileSync(path)));
    for (let spent = 0, index = 0; spent < WARM_UP_MS; index++)
      spent += (await timed(calls[index % calls.length])).ms;
  }
}

/** Within a turn the inputs rotate, so that the processor cannot learn one input's branches by heart. */
export async function warm(
  solvers: Record<Side, Solver>,
  day: number,
  cases: readonly Case[],
): Promise<Pair> {
  const files = cases.map((one) => ({
    bytes: readFileSync(one.path),
    check: answerCheck(one),
    ours: [] as number[],
    peer: [] as number[],
  }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const side of SIDES) {
      for (let spent = 0; spent < TURN_MS * files.length;) {
        for (const file of files) {
          const { ms, answers } = await timed(solvers[side](day, file.bytes));
          file.check(side, answers);
          file[side].push(ms);
          spent += ms;
        }
      }
    }
  }
  return medians(files.map(({ ours, peer }) => ({ ours: median(ours), peer: median(peer) })));
}

/** `script` is `first-call.ts`, compiled. */
export function cold(script: string, root: string, day: number, cases: readonly Case[]): Pair {
  const runs = cases.flatMap((one) => {
    const check = answerCheck(one);
    const run = (side: Side): number => {
      const output = execFileSync(process.execPath, [script, root, side, String(day), one.path]);
      const { ms, answers } = JSON.parse(output.toString()) as Awaited<ReturnType<typeof timed>>;
      check(side, answers);
      return ms;
    };
    return Array.from({ length: COLD_RUNS }, () => ({ ours: run('ours'), peer: run('peer') }));
  });
  return medians(runs);
}

function wallMs(args: readonly string[], cwd?: string): number {
  const started = performance.now();
  execFileSync(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  return performance.now() - started;
}

// Linux passes a parent's `maxRSS` on to its child, so there the peak is read from /proc.
const PRINT_PEAK = `const status = '/proc/self/status';
  const peak = () => (fs.existsSync(status) ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync(status, 'utf8'))[1] : process.resourceUsage().maxRSS);
  process.on('exit', () => console.log(peak()));
  require(process.argv[1]);`;

/** `aoc solve` from start to exit, with `node -e 0` as the peer, and its peak memory in MB. */
export function wholeProcess(aoc: string, day: number, cases: readonly Case[]): Pair & { megabytes: number } {
  const commands = cases.map(({ path }) => [aoc, 'solve', String(day), path, '--year=2023']);
  const runs = commands.flatMap((command) =>
    Array.from({ length: COLD_RUNS }, () => ({ ours: wallMs(command), peer: wallMs(['-e', '0']) })),
  );
  const peaks = commands.map((command) =>
    Number(
      execFileSync(process.execPath, ['-e', PRINT_PEAK, ...command])
        .toString()
        .trim()
        .split('\n')
        .at(-1),
    ),
  );
  return { ...medians(runs), megabytes: Math.round(Math.max(...peaks) / 1024) };
}

/** `nx run day07:solve`, with `nx show project day07` as the peer. */
export function throughNx(root: string, { path }: Case): Pair {
  const nx = (...args: string[]): number => wallMs([nxScript(root), ...args], root);
  const runs = Array.from({ length: NX_RUNS + 1 }, () => ({
    ours: nx('run', 'day07:solve', `--input=${path}`),
    peer: nx('show', 'project', 'day07'),
  }));
  return medians(runs.slice(1));
}
