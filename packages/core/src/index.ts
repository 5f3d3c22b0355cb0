export { alphabet, type Alphabet } from './parse/alphabet';
export { Byte, isDigit, isLetter, isLetterOrDigit, lowerCase } from './parse/byte';
export { Input, inputTooLarge, MAX_INPUT_BYTES } from './parse/input';
export { Names } from './parse/names';
export { printable } from './parse/place';
export { readLines, streamLines, streamRecords } from './parse/records';
export { Scanner } from './parse/scanner';
export { ints, lines, paragraphs, unsignedInts } from './parse/text';

export * from './grid/direction';
export { Grid, gridError, onlyCell, readGrid } from './grid/grid';
export { readLetters } from './grid/letters';
export * from './grid/point';
export { PointSet } from './grid/point-set';

export * from './range/range';

export { binarySearch } from './search/binary-search';
export { breadthFirst, dijkstra, floodFill, type Paths, type SearchOptions } from './search/paths';
export { PriorityQueue } from './search/priority-queue';
export { memoise, stateAfter } from './search/repetition';

export { add, multiply, narrow, Sum, type Exact } from './math/exact';
export { crt, gcd, integerRoot, isPrime, lcm, mod, type Congruence } from './math/number-theory';
export { product, productOf, sum, sumOf } from './math/totals';

export { count, tally } from './collections/counting';
export { IntList } from './collections/int-list';
export { chunks, combinations, pairs, shared, times, transpose, windows } from './collections/lists';
export { compare, maxOf, minOf, sortedBy } from './collections/order';
export { ValueMap, ValueSet } from './collections/value-map';

export {
  defineDay,
  notSolvedYet,
  type Answer,
  type AnyDay,
  type Day,
  type Outcome,
  type Parameter,
  type Params,
  type Part,
} from './day/day';
export {
  InputError,
  isInputError,
  isNoAnswer,
  isUsageError,
  NoAnswer,
  UsageError,
  type Place,
} from './day/errors';
export { Work, workParameter } from './day/work';

export * from './deprecated';
