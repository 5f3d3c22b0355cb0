import { spawnSync } from 'node:child_process';

/** Reads or changes the settings of the terminal at standard input. On Windows it does nothing. */
export function stty(argument: string): string {
  return (
    spawnSync('stty', [argument], { stdio: [0, 'pipe', 'ignore'], encoding: 'utf8' }).stdout?.trim() ?? ''
  );
}
