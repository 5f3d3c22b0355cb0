import { alphabet, Byte, InputError, Names, Scanner, ShortNames, type Input, type NameList } from '@aoc/core';
import { ACCEPT, CATEGORIES, REJECT, type Rules } from './rules';

export interface System {
  readonly rules: Rules;
  /** Whether no workflow is reached in two ways, so that routes never join or loop. */
  readonly isTree: boolean;
  /** Four per part, in the order of CATEGORIES. */
  readonly ratings: Float64Array;
  readonly names: NameList;
  /** Per name, its workflow's first rule plus 1. */
  readonly entries: Int32Array;
}

const CATEGORY = alphabet({ x: 0, m: 1, a: 2, s: 3 }, 'a category (x, m, a, s)');
const UPPER_A = 65;
const UPPER_R = 82;
const SHORTEST_RULE = 'a{A}\n'.length;
const SHORTEST_PART = '{x=1,m=1,a=1,s=1}\n'.length;

/** The usual form: no spaces, names of up to three small letters, and short numbers. */
const TIDY_SYSTEM = new RegExp(
  String.raw`^(?:[a-z]{1,3}\{(?:[xmas][<>]\d{1,9}:(?:[a-z]{1,3}|[AR]),)*(?:[a-z]{1,3}|[AR])\}\n)+\n` +
    String.raw`(?:\{x=\d{1,9},m=\d{1,9},a=\d{1,9},s=\d{1,9}\}\n)+$`,
);

/** Until all workflows are read, a target is held as NAMED minus the id of its name. */
const NAMED = -3;

export function parseSystem(input: Input): System {
  const scan = new Scanner(input);
  const isTidy = input.textIf(TIDY_SYSTEM) !== undefined;
  const workflows = new WorkflowReader(
    scan,
    isTidy ? new ShortNames(input) : new Names(input, input.lineCount),
  );
  while (isTidy && workflows.readTidyWorkflow());
  while (!scan.atEnd() && scan.peek() !== Byte.OpenBrace) workflows.readWorkflow();
  const ratings = new Float64Array(4 * Math.ceil((input.bytes.length - scan.at) / SHORTEST_PART));
  let length = 0;
  for (; !scan.atEnd(); length += 4) (isTidy ? readTidyPart : readPart)(scan, ratings, length);
  return workflows.link(ratings.subarray(0, length));
}

function readPart(scan: Scanner, ratings: Float64Array, first: number): void {
  for (let category = 0; category < 4; category++) {
    scan.expect(category === 0 ? Byte.OpenBrace : Byte.Comma);
    if (CATEGORY.codes[scan.peek()] !== category) throw scan.expected(`"${CATEGORIES[category]}"`);
    scan.at++;
    scan.expect(Byte.Equals);
    ratings[first + category] = scan.integer('a rating');
  }
  scan.expect(Byte.CloseBrace);
  scan.endLine();
}

function readTidyPart(scan: Scanner, ratings: Float64Array, first: number): void {
  const { bytes } = scan;
  let { at } = scan;
  for (let category = 0; category < 4; category++) {
    let rating = 0;
    for (let byte = bytes[(at += 3)]; byte >= Byte.Zero && byte <= Byte.Nine; byte = bytes[++at])
      rating = rating * 10 + byte - Byte.Zero;
    ratings[first + category] = rating;
  }
  scan.at = at + 2;
}

class WorkflowReader {
  private count = 0;
  /** Per name, its workflow's first rule plus 1, or 0 while there is none. */
  private readonly entries: Int32Array;
  private readonly categories: Uint8Array;
  private readonly cuts: Float64Array;
  private readonly next: Int32Array;

  constructor(
    private readonly scan: Scanner,
    private readonly names: NameList,
  ) {
    const capacity = Math.ceil(scan.bytes.length / SHORTEST_RULE) + 1;
    this.entries = new Int32Array(capacity + Math.min(capacity, scan.input.lineCount));
    this.categories = new Uint8Array(capacity);
    this.cuts = new Float64Array(capacity);
    this.next = new Int32Array(2 * capacity);
  }

  /** Tells whether another follows. One that is defined twice is left to `readWorkflow` to refuse. */
  readTidyWorkflow(): boolean {
    const { scan, names, entries, categories, cuts, next } = this;
    const { bytes } = scan;
    let at = scan.at;
    while (bytes[++at] !== Byte.OpenBrace);
    const name = names.intern(scan.at, at);
    if (entries[name] !== 0) return false;
    let rule = this.count;
    entries[name] = rule + 1;
    for (; ; rule++) {
      const sign = bytes[at + 2];
      const hasCondition = sign === Byte.Less || sign === Byte.Greater;
      const side = sign === Byte.Greater ? 1 : 0;
      if (hasCondition) {
        categories[rule] = CATEGORY.codes[bytes[at + 1]];
        let number = 0;
        for (let byte = bytes[(at += 3)]; byte !== Byte.Colon; byte = bytes[++at])
          number = number * 10 + byte - Byte.Zero;
        cuts[rule] = number + side;
      }
      const start = ++at;
      const initial = bytes[at++];
      let target = initial === UPPER_A ? ACCEPT : REJECT;
      if (initial >= Byte.LowerA) {
        for (const stop = hasCondition ? Byte.Comma : Byte.CloseBrace; bytes[at] !== stop;) at++;
        target = NAMED - names.intern(start, at);
      }
      next[2 * rule + side] = target;
      next[2 * rule + 1 - side] = hasCondition ? rule + 1 : target;
      if (!hasCondition) break;
    }
    this.count = rule + 1;
    const isLast = bytes[at + 2] === Byte.Newline;
    scan.at = at + (isLast ? 3 : 2);
    return !isLast;
  }

  readWorkflow(): void {
    const { scan, entries } = this;
    const start = scan.word('a workflow or a part');
    const name = NAMED - this.target(start, scan.at);
    if (name < 0) throw scan.input.expected(start, 'a workflow name other than "A" and "R"');
    if (entries[name] !== 0) throw scan.input.expected(start, 'a workflow name that is not yet defined');
    entries[name] = this.count + 1;
    scan.expect(Byte.OpenBrace);
    while (this.readRule());
    scan.endLine();
  }

  /** Tells whether another rule follows. */
  private readRule(): boolean {
    const { scan, next } = this;
    const rule = this.count++;
    const start = scan.word('a rule');
    const end = scan.at;
    const sign = scan.peek();
    if (sign !== Byte.Less && sign !== Byte.Greater) {
      if (!scan.accept(Byte.CloseBrace)) throw scan.expected('"<", ">" or "}"');
      next[2 * rule] = next[2 * rule + 1] = this.target(start, end);
      return false;
    }
    const category = CATEGORY.codes[scan.bytes[start]];
    if (category > 3 || end > start + 1) throw scan.input.expected(start, CATEGORY.description);
    scan.at++;
    // "More than n" is "not below n + 1".
    const side = +(sign === Byte.Greater);
    this.categories[rule] = category;
    this.cuts[rule] = scan.integer() + side;
    scan.expect(Byte.Colon);
    next[2 * rule + side] = this.target(scan.word('a workflow name, "A" or "R"'), scan.at);
    next[2 * rule + 1 - side] = rule + 1;
    if (!scan.accept(Byte.Comma)) throw scan.expected('"," (the last rule has no condition)');
    return true;
  }

  private target(start: number, end: number): number {
    const letter = end === start + 1 ? this.scan.bytes[start] : 0;
    if (letter === UPPER_A) return ACCEPT;
    return letter === UPPER_R ? REJECT : NAMED - this.names.intern(start, end);
  }

  /** Replaces each name by its workflow's first rule. */
  link(ratings: Float64Array): System {
    const { count, names, categories, cuts, next } = this;
    const entries = this.entries.subarray(0, names.size);
    const missing = entries.indexOf(0);
    if (missing >= 0)
      throw this.scan.input.expected(names.start(missing), 'the name of a workflow that is defined');
    const first = names.find('in');
    if (first < 0) throw new InputError('expected a workflow named "in", found none');

    const reachedFrom = new Int32Array(names.size).fill(-1);
    reachedFrom[first] = count;
    let isTree = true;
    for (let edge = 0; edge < 2 * count; edge++) {
      const name = NAMED - next[edge];
      if (name < 0) continue;
      next[edge] = entries[name] - 1;
      if (reachedFrom[name] >= 0 && reachedFrom[name] !== edge >> 1) isTree = false;
      reachedFrom[name] = edge >> 1;
    }
    const workflowOf = (rule: number): string =>
      names.quote(
        entries.indexOf(
          entries.reduce((last, entry) => (entry <= rule + 1 ? Math.max(last, entry) : last), 0),
        ),
      );
    return {
      rules: { count, start: entries[first] - 1, categories, cuts, next, workflowOf },
      isTree,
      ratings,
      names,
      entries,
    };
  }
}
