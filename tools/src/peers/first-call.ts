/** `node first-call.js <root> <side> <day> <file>`: prints the time of one call in this fresh process. */
import { readFileSync } from 'node:fs';
import { loadSolver, timed, type Side } from './solvers';

const [root, side, day, path] = process.argv.slice(2);

void loadSolver(side as Side, root)
  .then((solver) => timed(solver(Number(day), readFileSync(path))))
  .then((result) => console.log(JSON.stringify(result)));
