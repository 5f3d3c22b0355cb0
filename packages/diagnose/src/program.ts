/** Runs someone's program on one input after another, within limits and without a shell. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '@aoc/core';
import { mirrorFolder, type Stage } from './stage';

const MOST_OUTPUT_BYTES = 16 << 20;
/** How long to wait for output that an escaped child of the program holds open. */
const DRAIN_MS = 500;

export interface Program {
  /** The program and its arguments. `{}` in an argument stands for the input's path. */
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** The name that the program opens by itself, if it does. */
  readonly fileName?: string;
}

export interface Run {
  /** A `flood` is more output than the limit. */
  readonly ending: 'exit' | 'timeout' | 'flood' | 'stopped';
  /** The exit code, or the name of the signal. */
  readonly status: number | string;
  readonly stdout: string;
  readonly stderr: string;
}

export type Runner = (input: string | Uint8Array, timeoutMs: number, signal: AbortSignal) => Promise<Run>;

export async function withProgram<T>(program: Program, use: (run: Runner) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), 'aoc-diagnose-'));
  try {
    const stage =
      program.fileName === undefined
        ? { cwd: program.cwd, inputPath: join(scratch, 'input.txt') }
        : mirrorFolder(program.cwd, program.fileName, scratch);
    return await use((input, timeoutMs, signal) => {
      // Never written through a link that the program may have left in its place.
      rmSync(stage.inputPath, { force: true });
      writeFileSync(stage.inputPath, input, { flag: 'wx' });
      return watch(start(program, stage), program.command[0], timeoutMs, signal);
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function start({ command, env }: Program, { cwd, inputPath }: Stage): ChildProcess {
  const [name, ...args] = command;
  // The file itself, not a pipe: Node's pipes are sockets, on which opening /dev/stdin fails.
  const stdin = openSync(inputPath, 'r');
  try {
    return spawn(
      name,
      args.map((arg) => (isPathArgument(arg) ? arg.replaceAll('{}', () => inputPath) : arg)),
      // Detached, it leads a process group of its own, which can be ended as a whole.
      {
        cwd,
        env: { ...env, PWD: cwd },
        stdio: [stdin, 'pipe', 'pipe'],
        detached: process.platform !== 'win32',
      },
    );
  } finally {
    closeSync(stdin);
  }
}

/** `{}` is the path, as in `--input={}` or `sh -c 'cat {}'`, unless it reads as code: `seen = {}` or `() => {}`. */
function isPathArgument(arg: string): boolean {
  return (
    /^[\w.@/=:-]*\{\}$/.test(arg) ||
    !/(\s=|[>:)]|\b(catch|else|return|(const|let|var) \w+=))\s*\{\}|[(,]\s*\{\}\s*[,)]|\.format\(/.test(arg)
  );
}

function endGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
  for (const member of membersOfSession(pid)) {
    try {
      process.kill(member, 'SIGKILL');
    } catch {
      // So has this one.
    }
  }
}

/** A wrapper such as `timeout` starts a group of its own, but stays in the program's session. Linux lists those. */
function membersOfSession(leader: number): number[] {
  const pids =
    process.platform === 'linux' && existsSync('/proc/self') ? readdirSync('/proc').map(Number) : [];
  return pids.filter((pid) => {
    try {
      const status = pid > 0 ? readFileSync(`/proc/${pid}/stat`, 'latin1') : '';
      return Number(status.slice(status.lastIndexOf(')')).split(' ')[4]) === leader;
    } catch {
      return false;
    }
  });
}

function watch(child: ChildProcess, name: string, timeoutMs: number, signal: AbortSignal): Promise<Run> {
  return new Promise((resolve, reject) => {
    const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let ending: Run['ending'] = 'exit';
    let bytes = 0;
    const end = (why: Run['ending']): void => {
      if (ending === 'exit') ending = why;
      endGroup(child);
    };
    const stop = (): void => end('stopped');
    let timer = setTimeout(() => end('timeout'), timeoutMs);
    signal.addEventListener('abort', stop);

    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream]?.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > MOST_OUTPUT_BYTES) end('flood');
        else output[stream].push(chunk);
      });
    }
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      const why =
        code === 'ENOENT' ? 'there is no such program' : code === 'EACCES' ? 'it is not executable' : code;
      reject(new UsageError(`cannot run ${name}: ${why}`));
    });
    child.on('exit', () => {
      endGroup(child);
      clearTimeout(timer);
      timer = setTimeout(() => [child.stdout, child.stderr].forEach((stream) => stream?.destroy()), DRAIN_MS);
    });
    child.on('close', (code, signalName) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      const [stdout, stderr] = [output.stdout, output.stderr].map((chunks) =>
        Buffer.concat(chunks).toString(),
      );
      resolve({ ending, status: code ?? String(signalName), stdout, stderr });
    });
  });
}
