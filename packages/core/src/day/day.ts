import type { Picture } from '../grid/letters';
import type { Input } from '../parse/input';
import { NoAnswer } from './errors';
import type { Budget, Work } from './work';

/** A `number` must be a safe integer: past 2^53, give a BigInt. Other years' answers may be text. */
export type Answer = number | bigint | string;

/** All that a part may give. A grid or a set of points counts as its picture. */
export type Outcome = Answer | Picture | Promise<Answer | Picture>;

export type Part = 1 | 2;

export type ParameterValue = bigint | number | string;

/** An integer or a text that the puzzle fixes, and that users may change with `--set name=value`. */
export interface Parameter<Value extends ParameterValue = bigint> {
  /** The parts get every value in the kind of this one. */
  readonly default: Value;
  /** The least value allowed; without it, any sign will do. */
  readonly min?: bigint;
  /** What it is, in words fit to label a field. */
  readonly about: string;
  /** The value in the puzzle's own example, where that is another. */
  readonly example?: Value;
}

export type Params<Name extends string = string> = Readonly<Record<Name, bigint>>;

/** One puzzle. `parse` throws an `InputError` on text that does not fit; a part throws `NoAnswer`. */
export interface Day<Model = unknown, Name extends string = string, Given extends Outcome = Answer> {
  /** 2023 if left out. */
  readonly year?: number;
  readonly day: number;
  readonly title: string;
  readonly params?: Readonly<Record<Name, Parameter<ParameterValue>>>;
  /** For a day that would be too slow, or need too much memory, on a larger input. That is refused at once. */
  readonly mostMiB?: number;
  /** With a budget, each part is handed a fresh counter of its steps. */
  readonly work?: Budget;
  /** The parts leave the model as it is, so they may share one. Otherwise each gets a freshly parsed model. */
  readonly pure?: boolean;
  /** For a rule between parameters: what is wrong, if anything. */
  checkParams?(params: Params<Name>): string | undefined;
  /** Never called with an empty input. */
  parse(input: Input): Model;
  part1(model: Model, params: Params<Name>, work?: Work): Given;
  /** The last day of an event has none. */
  part2?(model: Model, params: Params<Name>, work?: Work): Given;
}

/** A day whose parts may also be async, or give a picture. */
export type AnyDay = Day<unknown, string, Outcome>;

type KindOf<Declared> = Declared extends number | Parameter<number>
  ? number
  : Declared extends string | Parameter<string>
    ? string
    : bigint;

type Values<Declared> = { readonly [Name in keyof Declared]: KindOf<Declared[Name]> };

type CounterFor<Limit> = Limit extends Budget ? Work : undefined;

/** The same as `Model`, but inferred from a part only where `parse` does not say, or has not been looked at yet. */
type Taken<Model> = NonNullable<Model> | NoInfer<Model>;

type ParseUnlessInput<Model> = Input extends Model ? unknown : { readonly parse: unknown };

interface Definition<Model, Name extends string, Declared, First, Second, Limit> extends Pick<
  Day,
  'year' | 'day' | 'pure' | 'mostMiB'
> {
  readonly title?: string;
  readonly params?: Declared & Readonly<Record<Name, unknown>>;
  readonly work?: Limit;
  checkParams?(params: Values<Declared>): string | undefined;
  /** Without it, the parts get the `Input` itself. */
  parse?(input: Input): Model;
  part1(model: Taken<Model>, params: Values<Declared>, work: CounterFor<Limit>): First;
  part2?(model: Taken<Model>, params: Values<Declared>, work: CounterFor<Limit>): Second;
}

/**
 * What a day's `src/index.ts` exports.
 * @example
 * export default defineDay({
 *   year: 2024,
 *   day: 3,
 *   params: { largest: 3 }, // a sample's .json or --set may change it
 *   parse: ints,
 *   part1: (values, { largest }) => sum(values.toSorted(compare).slice(-largest)),
 * });
 */
export function defineDay<
  Model = Input,
  Name extends string = never,
  Declared extends Readonly<Record<string, Parameter<ParameterValue> | ParameterValue>> = Record<
    Name,
    Parameter
  >,
  First extends Outcome = Answer,
  Second extends Outcome = Answer,
  Limit extends Budget | undefined = undefined,
>(
  definition: Definition<Model, Name, Declared, First, Second, Limit> & ParseUnlessInput<Model>,
): Day<Model, Name, First | Second> {
  const { title = '', parse = (input: Input) => input, params } = definition;
  const parameters = Object.entries<Parameter<ParameterValue> | ParameterValue>(params ?? {}).map(
    ([name, declared]) => [
      name,
      typeof declared === 'object' && declared?.default !== undefined
        ? declared
        : { default: declared, about: name },
    ],
  );
  const day = { ...definition, title, parse, ...(params && { params: Object.fromEntries(parameters) }) };
  // `resolveParams` gives each parameter in the kind that was declared, which the type `Day` does not record.
  return day as unknown as Day<Model, Name, First | Second>;
}

/** The body of a part that is still to be written. */
export function notSolvedYet(_model?: unknown): never {
  throw new NoAnswer('unsolved', 'not solved yet');
}
