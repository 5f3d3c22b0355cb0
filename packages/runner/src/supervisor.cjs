// A day's process. The day runs in a second thread, because only that can be given a deep stack on every system.
// It also keeps the first thread free, to end the process as soon as the command is gone, however that went.
'use strict';
const { fork, spawnSync } = require('node:child_process');
const { pathToFileURL } = require('node:url');
const { isMainThread, Worker, workerData } = require('node:worker_threads');

/** As in `protocol.ts`. */
const REPORTS_FD = 3;
/** Enough for 100,000 levels of recursion with several calls in each. */
const STACK_MIB = 256;

/**
 * Starts such a process, for a `DayProcess`. Its thread imports these files in turn, and the last one calls `serve`.
 * @type {(files: string[]) => import('node:child_process').ChildProcess}
 */
exports.start = (files) =>
  fork(__filename, files, { stdio: ['inherit', 'pipe', 'pipe', 'pipe', 'ipc'], serialization: 'advanced' });

if (require.main === module && isMainThread) supervise(process.argv.slice(2));
else if (require.main === module) importInTurn(workerData);

/** @param {string[]} files */
function supervise(files) {
  // Were its output piped to ours, Node would stop descriptors 1 and 2 from blocking, and the day's writes could fail.
  const options = {
    workerData: files,
    resourceLimits: { stackSizeMb: STACK_MIB },
    stdout: true,
    stderr: true,
  };
  const thread = new Worker(__filename, options);
  /** @type {import('./protocol').Thrown | undefined} */
  let error;
  thread.on('error', (thrown) => {
    const { name = 'Error', message = `the day threw ${thrown}`, stack, code } = Object(thrown);
    error = { name, message, stack, code };
  });
  thread.on('exit', (status) => {
    require('node:fs').writeFileSync(REPORTS_FD, `${JSON.stringify({ kind: 'exited', status, error })}\n`);
  });
  process.on('message', (order) => (order === 'end' ? end() : thread.postMessage(order)));
  process.on('disconnect', end).on('uncaughtException', end);
  // A terminal sends these to the command too, which decides.
  process.on('SIGINT', () => undefined).on('SIGHUP', () => undefined);
}

/** @param {string[]} files */
async function importInTurn(files) {
  for (const file of files) await import(pathToFileURL(file).href);
}

/** Ends this process and all below it. A process group would be simpler, but would take the keyboard from the day. */
function end() {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']);
  const pairs = [...String(stdout).matchAll(/(\d+) +(\d+)/g)].map((match) => match.slice(1).map(Number));
  /** @type {(ancestor: number) => number[]} */
  const below = (ancestor) =>
    pairs.flatMap(([pid, parent]) => (parent === ancestor ? [pid, ...below(pid)] : []));
  for (const pid of below(process.pid)) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself, as `ps` has.
    }
  }
  process.kill(process.pid, 'SIGKILL');
}
