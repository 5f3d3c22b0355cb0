import { UsageError } from '@aoc/core';
import * as solve from './commands/solve';
import { processContext, type Context } from './context';
import type { Exit } from './exit';
import { reportFailure } from './failure';
import type { Host } from './host';

interface Command {
  run(args: readonly string[], context: Context): Promise<Exit>;
}

const COMMANDS = ['solve', 'explain', 'diagnose', 'verify', 'generate', 'bench', 'fetch', 'submit', 'status'];

/** `solve` is part of this bundle, for a quick start. Every other command is loaded when it is called. */
async function runCommand(name: string, args: readonly string[], context: Context): Promise<Exit> {
  const command =
    name === 'solve' ? solve : ((await context.host.load('cli', `commands/${name}`)) as Command);
  return command.run(args, context);
}

export async function dispatch(argv: readonly string[], context: Context): Promise<Exit> {
  // What follows `--` belongs to the user's program.
  const ours = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  const [name = 'help', ...args] = argv;
  try {
    if (name === '--version' || name === '-v') return await runCommand('version', [], context);
    if (name === 'help' || ours.includes('--help') || ours.includes('-h')) {
      return await runCommand('help', [name === 'help' ? args[0] : name], context);
    }
    if (!COMMANDS.includes(name)) {
      throw new UsageError(
        `unknown command ${JSON.stringify(name)}; the commands are ${COMMANDS.join(', ')}`,
      );
    }
    return await runCommand(name, args, context);
  } catch (error) {
    return reportFailure(context, error, ours.includes('--json') || ours.includes('--json=true'));
  }
}

export async function main(argv: readonly string[], host: Host): Promise<void> {
  process.exitCode = await dispatch(argv, processContext(host));
}
