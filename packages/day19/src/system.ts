/** The workflows and the parts, and how they are read. */
import { InputError, Scanner, times, type Input } from '@aoc/core';

export const CATEGORIES = 'xmas';

/** Its ratings, in the order of `CATEGORIES`. */
export type Part = readonly number[];

export interface Condition {
  readonly category: number;
  readonly sign: '<' | '>';
  readonly value: number;
}

export interface Rule {
  /** Only the last rule of a workflow has none. */
  readonly condition?: Condition;
  /** The name of a workflow, `A` or `R`. */
  readonly target: string;
  /** Where the target is written. */
  readonly mark: number;
  /** The workflow that the target names, if it is not a verdict. */
  next?: Workflow;
}

export interface Workflow {
  readonly name: string;
  readonly rules: readonly Rule[];
}

export interface System {
  readonly workflows: ReadonlyMap<string, Workflow>;
  /** The workflow `in`. */
  readonly start: Workflow;
  /** Those of all workflows. */
  readonly rules: readonly Rule[];
  readonly parts: readonly Part[];
}

const isVerdict = (name: string): boolean => name === 'A' || name === 'R';

export function readSystem(input: Input): System {
  const scan = new Scanner(input);
  const workflows = new Map<string, Workflow>();
  const rules: Rule[] = [];
  while (!scan.atEnd() && !scan.sees('{')) {
    const workflow = readWorkflow(scan, workflows);
    workflows.set(workflow.name, workflow);
    for (const rule of workflow.rules) rules.push(rule);
  }
  const parts = scan.repeat(readPart, () => true);
  for (const rule of rules) {
    if (isVerdict(rule.target)) continue;
    rule.next = workflows.get(rule.target);
    if (!rule.next) throw scan.expected('the name of a workflow that is defined', rule.mark);
  }
  const start = workflows.get('in');
  if (!start) throw new InputError('expected a workflow named "in", found none');
  return { workflows, start, rules, parts };
}

/** low{a>2500:A,s<800:fine,R} */
function readWorkflow(scan: Scanner, earlier: System['workflows']): Workflow {
  const mark = scan.mark();
  const name = scan.name('a workflow name');
  if (isVerdict(name)) throw scan.expected('a workflow name other than "A" and "R"', mark);
  if (earlier.has(name)) throw scan.expected('a workflow name that is not yet defined', mark);
  scan.expect('{');
  const rules = scan.separatedBy(',', readRule);
  scan.expect('}');
  scan.endLine();
  return { name, rules };
}

/** `s<800:fine` or `fine`. A name may look like a category, so only a sign after it makes a condition. */
function readRule(scan: Scanner): Rule {
  const start = scan.mark();
  const word = scan.name('a rule');
  if (scan.sees('}')) return { condition: undefined, target: word, mark: start, next: undefined };
  const sign = scan.accept('<') ? '<' : '>';
  if (sign === '>') scan.expect('>', '"<", ">" or "}"');
  const category = word.length === 1 ? CATEGORIES.indexOf(word.toLowerCase()) : -1;
  if (category < 0) throw scan.expected('a category (x, m, a, s)', start);
  const value = scan.integer();
  scan.expect(':');
  const mark = scan.mark();
  const target = scan.name('a workflow name, "A" or "R"');
  if (!scan.sees(',')) throw scan.expected('"," (the last rule has no condition)');
  return { condition: { category, sign, value }, target, mark, next: undefined };
}

/** {x=400,m=900,a=2700,s=50} */
function readPart(scan: Scanner): Part {
  const part = times(4, (category) => {
    scan.expect(category === 0 ? '{' : ',');
    if (!scan.accept(CATEGORIES[category].toUpperCase())) scan.expect(CATEGORIES[category]);
    scan.expect('=');
    return scan.integer('a rating');
  });
  scan.expect('}');
  scan.endLine();
  return part;
}
