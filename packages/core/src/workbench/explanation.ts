/** Runs a day's explainer. */
import type { AnyDay, Part } from '../day/day';
import { isNoAnswer } from '../day/errors';
import { counterFor } from '../day/params';
import { Work } from '../day/work';
import { text, type Block, type Explainer } from './explain';
import { Input } from '../parse/input';
import { MIB } from '../parse/limits';
import {
  parseInput,
  partKey,
  plainAnswer,
  resolveParams,
  type GivenParams,
  type Reason,
  type Result,
} from '../day/run';

/** An explanation holds a string or more per record, so it takes far more memory than an answer. */
const MAX_EXPLAINED_BYTES = 4 * MIB;

export interface PartExplanation {
  readonly part: Part;
  readonly answer: string | null;
  readonly reason?: Pick<Reason, 'message'> & Partial<Reason>;
  readonly remark?: string;
  readonly blocks: readonly Block[];
}

export interface Explanation {
  /** The shape of this data is free to change, and this number then changes with it. */
  readonly version: 1;
  readonly year: number;
  readonly day: number;
  readonly title: string;
  readonly params: Readonly<Record<string, string>>;
  readonly parts: readonly PartExplanation[];
}

export interface Solved {
  readonly source: string | Uint8Array;
  readonly params?: GivenParams;
  readonly result: Result;
}

/** The answers alone. */
export function bareExplanation(
  day: Pick<AnyDay, 'day' | 'title' | 'params'>,
  { params, result }: Omit<Solved, 'source'>,
): Explanation {
  const parts = ([1, 2] as const).flatMap((part) => {
    const [answer, reason] = [plainAnswer(result, part), result.reasons?.[partKey(part)]];
    return answer === undefined ? [] : [{ part, answer, ...(reason && { reason }), blocks: [] }];
  });
  const values = Object.entries(resolveParams(day, params)).map(([name, value]) => [name, String(value)]);
  return {
    version: 1,
    year: result.year,
    day: result.day,
    title: day.title,
    params: Object.fromEntries(values),
    parts,
  };
}

/** The working behind each part of a result. Remarks are for small inputs, and come only on request. */
export function explainResult(
  { source, params: given, result }: Solved,
  explainer: Explainer,
  withRemarks = false,
): Explanation {
  const { day } = explainer;
  const params = resolveParams(day, given);
  const input = source.length > MAX_EXPLAINED_BYTES ? undefined : new Input(source);
  const model = input && parseInput(day, input);

  const explainPart = (bare: PartExplanation): PartExplanation => {
    const { part, reason } = bare;
    if (!input) return { ...bare, blocks: [text('The working is shown only for inputs of up to 4 MiB.')] };
    if (reason?.code === 'limit') return bare;
    try {
      const answer = result[partKey(part)] ?? null;
      const working = { model, params, input, answer, work: counterFor(day, given) ?? new Work() };
      const remark = withRemarks ? explainer.remark?.(working, part) : undefined;
      const blocks = explainer[partKey(part)]?.(working).map(listingOnlyWhatIsDrawn) ?? [];
      return { ...bare, ...(remark !== undefined && { remark }), blocks };
    } catch (error) {
      if (!isNoAnswer(error)) throw error;
      return reason ? bare : { ...bare, blocks: [text(`The working cannot be shown: ${error.message}.`)] };
    }
  };

  const answers = bareExplanation(day, { params: given, result });
  return { ...answers, parts: answers.parts.map(explainPart) };
}

function listingOnlyWhatIsDrawn(block: Block): Block {
  if (block.kind !== 'grid') return block;
  const isDrawn = (entry: number): boolean => block.marks.some((row) => row.includes(String(entry)));
  return {
    ...block,
    legend: block.legend.map((entry, index) => (isDrawn(index) ? entry : { ...entry, label: '' })),
  };
}
