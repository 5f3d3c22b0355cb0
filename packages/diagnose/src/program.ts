/** Runs someone's program on one input after another, within limits and without a shell. */
import { spawnSync, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { UsageError } from '@aoc/core';
import spawn from 'cross-spawn';
import { adviceOnAbsolutePath, refuseAbsoluteWrites } from './absolute-paths';
import { attempt, copyFolder, foldersAbove, isFile } from './folder-copy';
import type { Answers } from './puzzle';

const MOST_OUTPUT_BYTES = 16 << 20;
/** How long to wait for output that an escaped child of the program holds open. */
const DRAIN_MS = 500;
/** The last so many characters of standard error name the exception. */
const END_OF_ERRORS = 4000;
const LAST_LINES = { stdout: 5, stderr: 20 };
/** An argument may hold several paths, as after `sh -c`. */
const WORD = /[^\s="';]+/g;
const BAD_FILE_NAME =
  "--file-name takes a file's path relative to the current folder, such as input.txt. If your program opens an absolute path, change that line";
const BY_NAME =
  'The input is on standard input. If the program opens a file by itself, use --file-name; if it takes a path, put {} in its place.';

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
  /** From a day of the workspace, whose answers need not be looked for in its output. */
  readonly answers?: Answers;
}

const hasText = (text: string): boolean => text.trim() !== '';

/** Some programs end with a stray exit code, so that alone, with nothing on standard error, is no crash. */
export function crashOf({ ending, status, stderr, stdout }: Run): string | undefined {
  if (ending !== 'exit') return undefined;
  if (typeof status === 'string') return `is ended by ${status}`;
  if (status === 0 || (!hasText(stderr) && hasText(stdout))) return undefined;
  const error = (stderr.slice(-END_OF_ERRORS).match(/\b[A-Z]\w*(?:Error|Exception)\b/g) ?? []).at(-1);
  return `exits with code ${status}${error === undefined ? '' : ` (${error})`}`;
}

export const isWhole = (run: Run): boolean => run.ending === 'exit' && crashOf(run) === undefined;

/** The last lines that a run printed, on standard output and then on standard error. */
export function lastWordsOf({ stdout, stderr }: Run): string[] {
  const tail = (text: string, count: number): string[] => text.split(/\r?\n/).filter(hasText).slice(-count);
  return [...tail(stdout, LAST_LINES.stdout), ...tail(stderr, LAST_LINES.stderr)];
}

export type Runner = (input: string | Uint8Array, timeoutMs: number, signal: AbortSignal) => Promise<Run>;

/** What to tell the user if their program seems not to read the input that it is given. */
export type Advice = () => string | undefined;

/** The program runs in a temporary copy of the current folder. */
export async function withProgram<T>(
  { command, cwd, env, fileName }: Program,
  use: (run: Runner, advice: Advice) => Promise<T>,
): Promise<T> {
  const opened = resolve(cwd, fileName ?? '.');
  const isNoFile = (fs.existsSync(opened) && !isFile(opened)) || foldersAbove(opened).some(isFile);
  if (fileName !== undefined && (isAbsolute(fileName) || isNoFile)) throw new UsageError(BAD_FILE_NAME);
  const scratch = fs.mkdtempSync(join(tmpdir(), 'aoc-diagnose-'));
  try {
    const root = join(scratch, 'copy');
    const words = command.flatMap((arg) => [arg, ...(arg.match(WORD) ?? [])]);
    const copy = copyFolder(cwd, [...new Set(words)], opened, root);
    refuseAbsoluteWrites(copy, cwd);
    const inputPath = fileName === undefined ? join(scratch, 'input.txt') : copy.pathOf(opened);
    const hasSlot = (arg: string): boolean => arg.includes('{}') && isPathArgument(arg);
    const moved = (word: string): string => (copy.holds(word) ? copy.pathOf(word) : word);
    const args = command
      .map((arg) => (copy.holds(arg) ? moved(arg) : arg.replace(WORD, moved)))
      .map((arg) => (hasSlot(arg) ? arg.replaceAll('{}', () => inputPath) : arg));
    const run: Runner = async (input, timeoutMs, signal) => {
      // Never written through a link that the program may have left in its place.
      fs.rmSync(inputPath, { force: true });
      fs.writeFileSync(inputPath, input, { flag: 'wx' });
      const ran = await watch(start(args, copy.pathOf(cwd), env, inputPath), command[0], timeoutMs, signal);
      return { ...ran, stderr: ran.stderr.replaceAll(root, '') }; // a traceback should name the user's files
    };
    const isHandedPath = fileName !== undefined || command.some(hasSlot);
    return await use(run, () => adviceOnAbsolutePath(copy, cwd) ?? (isHandedPath ? undefined : BY_NAME));
  } finally {
    // Windows keeps a folder that a process still uses, which is no reason to lose the result.
    attempt(() => fs.rmSync(scratch, { recursive: true, force: true }));
  }
}

function start([name, ...args]: string[], cwd: string, env: Program['env'], inputPath: string): ChildProcess {
  // The file itself, not a pipe: Node's pipes are sockets, on which opening /dev/stdin fails.
  const stdin = fs.openSync(inputPath, 'r');
  try {
    // Unlike Node's own, this `spawn` finds `npx.cmd` and its like on Windows.
    return spawn(name, args, {
      cwd,
      // Python holds back what it prints to a pipe, so a part 1 would be lost when part 2 is cut off.
      env: { PYTHONUNBUFFERED: '1', ...env, PWD: cwd },
      stdio: [stdin, 'pipe', 'pipe'],
      // Detached, it leads a process group of its own, which can be ended as a whole.
      detached: process.platform !== 'win32',
    });
  } finally {
    fs.closeSync(stdin);
  }
}

/** `{}` is the path, as in `--input={}` or `sh -c 'cat {}'`, unless it reads as code: `seen = {}` or `() => {}`. */
function isPathArgument(arg: string): boolean {
  return (
    /^[\w.@/=:-]*\{\}$/.test(arg) ||
    !/(\s=|[>:)]|\b(catch|else|return|(const|let|var) \w+=))\s*\{\}|[(,]\s*\{\}\s*[,)]|\.format\(/.test(arg)
  );
}

function endGroup({ pid, exitCode }: ChildProcess): void {
  // Windows finds no children by the id of a process that has ended, and soon gives that id to another.
  if (pid === undefined || (process.platform === 'win32' && exitCode !== null)) return;
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  // Any of them may have ended already.
  else for (const id of [-pid, ...membersOfSession(pid)]) attempt(() => process.kill(id, 'SIGKILL'));
}

/** A wrapper such as `timeout` starts a group of its own, but stays in the program's session. Linux lists those. */
function membersOfSession(leader: number): number[] {
  const pids = process.platform === 'linux' ? (attempt(() => fs.readdirSync('/proc')) ?? []) : [];
  return pids.map(Number).filter((pid) => {
    const status = (pid > 0 && attempt(() => fs.readFileSync(`/proc/${pid}/stat`, 'latin1'))) || '';
    return Number(status.slice(status.lastIndexOf(')')).split(' ')[4]) === leader;
  });
}

function watch(child: ChildProcess, name: string, timeoutMs: number, signal: AbortSignal): Promise<Run> {
  return new Promise((settle, reject) => {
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
      settle({ ending, status: code ?? String(signalName), stdout, stderr });
    });
  });
}
