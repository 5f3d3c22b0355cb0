/** Reads the workflows into one graph of rules, and the parts into one list of ratings. */
import { alphabet, InputError, isLetterOrDigit, Names, Scanner, type Input } from '@aoc/core';

export const CATEGORIES = 'xmas';
const CATEGORY = alphabet(CATEGORIES, 'a category (x, m, a, s)');

/** The verdicts stand in place of a rule, where a route ends. */
export const ACCEPT = -1;
export const REJECT = -2;
/** Until the rules are linked: the rule after this one. */
const ONWARD = -3;

/** These bound how many rules and parts a text can hold. */
const SHORTEST_RULE = 'a{A}\n'.length;
const SHORTEST_PART = '{x=1,m=1,a=1,s=1}\n'.length;

/** Rules are numbered in file order. Each cuts one category in two: `x<10` cuts at 10, and so does `x>9`. */
export interface Rules {
  readonly count: number;
  /** The first rule of `in`. */
  readonly start: number;
  readonly names: Names;
  /** Per rule, the name of its workflow. */
  readonly workflows: Int32Array;
  readonly categories: Uint8Array;
  readonly cuts: Float64Array;
  /** At 2 · rule, where ratings below the cut go; after it, where the rest go. A last rule has the same twice. */
  readonly next: Int32Array;
}

export interface System {
  readonly rules: Rules;
  /** Four per part. */
  readonly ratings: Float64Array;
}

export function readSystem(input: Input): System {
  const scan = new Scanner(input);
  const unlinked = readWorkflows(scan);
  const ratings = readParts(scan);
  return { rules: link(unlinked), ratings };
}

/** Lines such as `low{a>2500:A,s<800:fine,R}`. So far, `next` holds names where it will hold rules. */
function readWorkflows(scan: Scanner): Omit<Rules, 'start'> {
  const names = new Names(scan.input);
  const most = Math.ceil(scan.bytes.length / SHORTEST_RULE);
  const [categories, cuts] = [new Uint8Array(most), new Float64Array(most)];
  const [workflows, next] = [new Int32Array(most), new Int32Array(2 * most)];
  const readTarget = (): number => acceptVerdict(scan) ?? names.readId(scan, 'a workflow name, "A" or "R"');
  let rule = 0;
  for (; !scan.atEnd() && !scan.sees('{'); rule++) {
    if (acceptVerdict(scan)) throw scan.expected('a workflow name other than "A" and "R"', scan.at - 1);
    const workflow = names.define(scan, 'a workflow name');
    scan.expect('{');
    for (; seesCondition(scan); rule++) {
      workflows[rule] = workflow;
      categories[rule] = scan.symbol(CATEGORY);
      const side = scan.accept('>') ? 1 : 0;
      if (side === 0) scan.expect('<');
      cuts[rule] = scan.integer() + side;
      scan.expect(':');
      next[2 * rule + side] = readTarget();
      next[2 * rule + 1 - side] = ONWARD;
      scan.expect(',', '"," (the last rule has no condition)');
    }
    workflows[rule] = workflow;
    next[2 * rule] = next[2 * rule + 1] = readTarget();
    scan.expect('}', '"<", ">" or "}"');
    scan.endLine();
  }
  return { count: rule, names, workflows, categories, cuts, next };
}

/** A name may begin as a category does, so only the sign after it tells a condition from a last rule. */
function seesCondition(scan: Scanner): boolean {
  const start = scan.skipName('a rule');
  const isLong = scan.at > start + 1;
  const hasSign = scan.sees('<') || scan.sees('>');
  scan.at = start;
  if (hasSign && isLong) throw scan.expected(CATEGORY.description);
  return hasSign;
}

/** Takes `A` or `R`, unless it is the start of a longer name. */
function acceptVerdict(scan: Scanner): number | undefined {
  scan.peek(); // skips spaces
  if (isLetterOrDigit(scan.bytes[scan.at + 1])) return undefined;
  return scan.accept('A') ? ACCEPT : scan.accept('R') ? REJECT : undefined;
}

/** Lines such as `{x=400,m=900,a=2700,s=50}`. */
function readParts(scan: Scanner): Float64Array {
  const ratings = new Float64Array(4 * Math.ceil((scan.bytes.length - scan.at) / SHORTEST_PART));
  let count = 0;
  while (!scan.atEnd()) {
    for (let category = 0; category < 4; category++) {
      scan.expect(category === 0 ? '{' : ',');
      if (CATEGORY.codes[scan.peek()] !== category) throw scan.expected(`"${CATEGORIES[category]}"`);
      scan.at++;
      scan.expect('=');
      ratings[count++] = scan.integer('a rating');
    }
    scan.expect('}');
    scan.endLine();
  }
  return ratings.subarray(0, count);
}

/** A part as the input has it. */
export function spellPart(ratings: ArrayLike<number>): string {
  return `{${Array.from(CATEGORIES, (category, index) => `${category}=${ratings[index]}`).join(',')}}`;
}

/** Puts the first rule of each workflow in place of its name. */
function link(rules: Omit<Rules, 'start'>): Rules {
  const { count, names, workflows, next } = rules;
  names.requireDefined('the name of a workflow');
  const start = names.find('in');
  if (start < 0) throw new InputError('expected a workflow named "in", found none');
  const firstRules = new Int32Array(names.size);
  for (let rule = count - 1; rule >= 0; rule--) firstRules[workflows[rule]] = rule;
  for (let edge = 0; edge < 2 * count; edge++) {
    if (next[edge] === ONWARD) next[edge] = (edge >> 1) + 1;
    else if (next[edge] >= 0) next[edge] = firstRules[next[edge]];
  }
  return { ...rules, start: firstRules[start] };
}
