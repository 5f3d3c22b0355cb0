/** `first-call <side> <day> <file>`: prints the time of one call in this fresh process. For `peers`. */
import { readFileSync } from 'node:fs';
import { loadSolver, timed, type Side } from '../peers/solvers';

export default async function firstCall([side, day, path]: string[], root: string): Promise<void> {
  const solver = await loadSolver(side as Side, root);
  const result = await timed(solver(Number(day), readFileSync(path)));
  console.log(JSON.stringify(result));
}
