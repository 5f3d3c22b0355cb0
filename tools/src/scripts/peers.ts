/** `peers [folder of cases]`: measures the built library beside advent-of-code-wasm, and rewrites the docs' figures. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { format, resolveConfig } from 'prettier';
import { casesOf, type Case } from '../peers/inputs';
import { cold, throughNx, warm, warmUp, wholeProcess } from '../peers/measure';
import { chart, tables, withTables, type DayFigures, type Figures } from '../peers/report';
import { loadSolver } from '../peers/solvers';

const DAYS = Array.from({ length: 25 }, (_, index) => index + 1);

export default async function peers(root: string, [named]: string[]): Promise<void> {
  // With this set, Node reads certificates at each start, which would hide our share of a process's time.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const folder = named && resolve(process.env.INIT_CWD ?? '.', named);
  const scratch = mkdtempSync(join(tmpdir(), 'aoc-peers-'));
  try {
    const aoc = installedCommand(root, scratch);
    const figures = await measureAll(
      root,
      aoc,
      DAYS.map((day) => casesOf(day, folder, aoc, scratch)),
      folder ? 'real' : 'generated',
    );
    const page = join(root, 'docs/speed.md');
    writeFileSync(
      page,
      await format(withTables(readFileSync(page, 'utf8'), figures), {
        ...(await resolveConfig(page)),
        filepath: page,
      }),
    );
    writeFileSync(join(root, 'docs/speed.svg'), chart(figures));
    console.log(tables(figures));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The package's files without the source beside them, as an install leaves them. */
function installedCommand(root: string, folder: string): string {
  for (const path of ['package.json', 'dist', 'packages/cli/bin/aoc.cjs'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  return join(folder, 'packages/cli/bin/aoc.cjs');
}

async function measureAll(
  root: string,
  aoc: string,
  cases: readonly Case[][],
  kind: string,
): Promise<Figures> {
  const firstCall = join(root, '.bench/first-call.js');
  await build({
    absWorkingDir: root,
    entryPoints: ['tools/src/peers/first-call.ts'],
    outfile: firstCall,
    bundle: true,
    packages: 'external',
    format: 'esm',
  });
  const solvers = { ours: await loadSolver('ours', root), peer: await loadSolver('peer', root) };
  console.error('Warming up');
  for (const day of DAYS) await warmUp(solvers, day, cases[day - 1]);

  const days: DayFigures[] = [];
  for (const day of DAYS) {
    console.error(`Day ${day}`);
    const own = cases[day - 1];
    days.push({
      day,
      warm: await warm(solvers, day, own),
      cold: cold(firstCall, root, day, own),
      process: wholeProcess(aoc, day, own),
    });
  }

  const { version } = JSON.parse(
    readFileSync(join(root, 'node_modules/advent-of-code-wasm/package.json'), 'utf8'),
  ) as { version: string };
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${process.platform}, Node ${process.versions.node}`;
  const setting = `Measured on ${cases.flat().length} ${kind} inputs with ${machine}. The peer is advent-of-code-wasm ${version}.`;
  return { setting, days, nx: throughNx(root, cases[6][0]) };
}
