export { alphabet, asciiAlphabet, type Alphabet } from './parse/alphabet';
export { Byte, isDigit, isLetter, isLetterOrDigit, lowerCase } from './parse/byte';
export { Input } from './parse/input';
export { inputTooLarge, MAX_INPUT_BYTES } from './parse/limits';
export { Names } from './parse/names';
export { printable, quoted } from './parse/place';
export { readLines } from './parse/records';
export { Scanner } from './parse/scanner';
export { ints, lines, paragraphs, unsignedInts } from './parse/text';

export * from './grid/direction';
export { FlatGrid, gridError, onlyCell, readGrid } from './grid/flat-grid';
export { Grid, type RegionOptions } from './grid/grid';
export { readLetters } from './grid/letters';
export {
  directionOf,
  isSamePoint,
  isWithin,
  kingDistance,
  manhattan,
  neighbours,
  OFFSETS,
  OFFSETS_6,
  OFFSETS_8,
  point,
  segment,
  squaredDistance,
  step,
  towards,
  type Bounds,
  type Point,
  type Point3,
} from './grid/point';
export { PointSet } from './grid/point-set';

export * from './range/box';
export {
  contains,
  inclusiveRange,
  intersect,
  isEmpty,
  merge,
  range,
  shift,
  size,
  split,
  subtract,
  type IterableRange,
  type Range,
} from './range/range';

export { binarySearch } from './search/binary-search';
export { memoise } from './search/memoise';
export type { Paths, SearchOptions } from './search/paths';
export { PriorityQueue } from './search/priority-queue';
export { breadthFirst, dijkstra, floodFill } from './search/searches';
export { stateAfter } from './search/state-after';

export { Graph, type GraphOptions } from './graph/graph';
export { Groups } from './graph/groups';

export { add, multiply, narrow, Sum, type Exact } from './math/exact';
export { integerSolutions, solveLinear, type Equation, type Lattice } from './math/linear';
export { crt, gcd, integerRoot, isPrime, lcm, mod, type Congruence } from './math/number-theory';
export { product, productOf, sum, sumOf } from './math/totals';

export { combinations, pairs, permutations } from './collections/choices';
export { count, groupBy, shared, tally } from './collections/counting';
export { IntList } from './collections/int-list';
export { chunks, times, transpose, windows } from './collections/lists';
export { compare, maxBy, maxOf, minBy, minOf, sortedBy } from './collections/order';
export { ValueMap } from './collections/value-map';
export { ValueSet } from './collections/value-set';
export type { KeyOption } from './keys/content';

export { show } from './film/show';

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
export { Work, type Budget } from './day/work';
