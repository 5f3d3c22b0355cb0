import { UsageError } from '@aoc/core';
import { processContext, versionOf, type Context, type Host } from './context';
import { Exit } from './exit';
import { reportFailure } from './failure';
import { helpPage, overview } from './help';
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
};

const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

/** What follows `--` belongs to the user's program. */
function hasFlag(argv: readonly string[], ...spellings: string[]): boolean {
  return argv.slice(0, [...argv, '--'].indexOf('--')).some((word) => spellings.includes(word));
}

async function runCommand(argv: readonly string[], context: Context): Promise<Exit> {
  const [name = 'help', ...args] = argv;
  if (name === '--version' || name === '-v') context.out.write(`${versionOf(context)}\n`);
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

export function dispatch(argv: readonly string[], context: Context): Promise<Exit> {
  return runCommand(argv, context).catch((error: unknown) =>
    reportFailure(context, error, hasFlag(argv, '--json', '--json=true')),
  );
}

export async function main(host: Host): Promise<void> {
  const argv = process.argv.slice(2);
  const context = processContext(host);
  if (context.env.AOC_WORKER) return (await import('./worker')).serve(context);
  // What a day logs must not get into the JSON.
  if (hasFlag(argv, '--json', '--json=true'))
    process.stdout.write = process.stderr.write.bind(process.stderr);

  const stalled = new Promise<Exit>((resolve) =>
    process.once('beforeExit', () => {
      if (process.exitCode === undefined)
        context.err.write('aoc: a part awaits a promise that nothing will settle\n');
      resolve(Exit.Bug);
    }),
  );
  process.exitCode = await Promise.race([dispatch(argv, context), stalled]);
}
