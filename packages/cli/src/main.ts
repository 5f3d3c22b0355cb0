import { UsageError } from '@aoc/core';
import { Runner, type Setup } from '@aoc/runner';
import type { DayProcess } from '@aoc/runner/process';
import { manifestOf, processContext, type Context, type Host } from './context';
import { Exit } from './exit';
import { reportFailure } from './failure';
import { helpPage, overview } from './help';
import { splitAtProgram } from './options';
import { USAGE, type CommandName } from './usage';

interface Command {
  run(args: readonly string[], context: Context): Promise<Exit>;
}

const COMMANDS: Readonly<Record<CommandName, () => Promise<Command>>> = {
  solve: () => import('./commands/solve'),
  explain: () => import('./commands/explain'),
  diagnose: () => import('./commands/diagnose'),
  generate: () => import('./commands/generate'),
  verify: () => import('./commands/verify'),
  bench: () => import('./commands/bench'),
  table: () => import('./commands/table'),
  fetch: () => import('./commands/fetch'),
  read: () => import('./commands/read'),
  submit: () => import('./commands/submit'),
  status: () => import('./commands/status'),
  leaderboard: () => import('./commands/leaderboard'),
};

const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

function hasFlag(argv: readonly string[], ...spellings: string[]): boolean {
  return splitAtProgram(argv).ours.some((word) => spellings.includes(word));
}

const wantsJson = (argv: readonly string[]): boolean => hasFlag(argv, '--json', '--json=true');

async function runCommand(argv: readonly string[], context: Context): Promise<Exit> {
  const [name = 'help', ...args] = argv;
  if (name === '--version' || name === '-v') context.out.write(`${manifestOf(context).version}\n`);
  else if (name === 'help' || hasFlag(argv, '--help', '-h')) {
    const topic = name === 'help' ? args[0] : name;
    context.out.write(isCommand(topic) ? helpPage(USAGE[topic]) : overview());
  } else if (isCommand(name)) return (await COMMANDS[name]()).run(args, context);
  else
    throw new UsageError(
      `unknown command ${JSON.stringify(name)}; the commands are ${Object.keys(COMMANDS).join(', ')}`,
    );
  return Exit.Done;
}

export async function dispatch(argv: readonly string[], given: Omit<Context, 'logs'>): Promise<Exit> {
  const context = { ...given, logs: wantsJson(argv) ? given.err : given.out };
  try {
    return await runCommand(argv, context);
  } catch (error) {
    return reportFailure(context, error, wantsJson(argv));
  } finally {
    await context.runner.close();
  }
}

/** `ahead` is a process for the days that has been started already. */
export async function main(host: Host, setup: Omit<Setup, 'days'>, ahead?: DayProcess): Promise<void> {
  // Our Nx executor and generator put this first.
  const isNxTask = process.argv[2] === '--nx';
  const argv = process.argv.slice(isNxTask ? 3 : 2);
  const context = processContext(host, new Runner({ ...setup, days: host.days }, ahead), isNxTask);
  // What a day's code logs in this process must not get into the JSON either.
  if (wantsJson(argv)) process.stdout.write = process.stderr.write.bind(process.stderr);
  process.exitCode = await dispatch(argv, context);
}
