// A day's process. The day runs in a second thread, because only that can be given a deep stack on every system.
// It also keeps the first thread free, to end the process as soon as the command is gone, however that went.
'use strict';
const { isMainThread, Worker, workerData } = require('node:worker_threads');

if (isMainThread) supervise(JSON.parse(process.argv[2]));
else importInTurn(workerData);

/** @param {{ modules: string[], stackMiB: number, reportsFd: number }} setup */
function supervise({ modules, stackMiB, reportsFd }) {
  const thread = new Worker(__filename, { workerData: modules, resourceLimits: { stackSizeMb: stackMiB } });
  /** @type {import('./protocol').Thrown | undefined} */
  let error;
  thread.on('error', (thrown) => {
    const { name = 'Error', message = `the day threw ${thrown}`, stack, code } = Object(thrown);
    error = { name, message, stack, code };
  });
  thread.on('exit', (status) => {
    const report = require('node:v8').serialize({ kind: 'exited', status, error });
    require('node:fs').writeFileSync(reportsFd, `\n${report.toString('base64')}\n`);
  });
  // At SIGTERM, Node puts the terminal back as it found it. Once the command is gone, the terminal is the shell's.
  process.on('message', (order) => (order === 'end' ? end('SIGTERM') : thread.postMessage(order)));
  process.on('disconnect', () => end('SIGKILL'));
  process.on('uncaughtException', () => end('SIGKILL'));
}

/** @param {string[]} modules */
async function importInTurn(modules) {
  for (const url of modules) await import(url);
}

/**
 * Ends this process and all below it. A process group would be simpler, but would take the keyboard from the day.
 * @param {NodeJS.Signals} signal
 */
function end(signal) {
  const { stdout } = require('node:child_process').spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']);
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
  process.kill(process.pid, signal);
}
