export { Byte, isDigit, isLetter, isLetterOrDigit, lowerCase } from './byte';
export { defineDay, notSolvedYet, type Answer, type Day, type Params, type Part } from './day';
export {
  InputError,
  isInputError,
  isNoAnswer,
  isUsageError,
  NoAnswer,
  UsageError,
  type Place,
} from './errors';
export { add, multiply, narrow, Sum, type Exact } from './exact';
export { alphabet, Grid, gridError, onlyCell, readGrid, verbatimAlphabet, type Alphabet } from './grid';
export { Input, inputTooLarge, MAX_INPUT_BYTES } from './input';
export type { NameList } from './name-list';
export { Names } from './names';
export { crt, gcd, integerRoot, lcm, mod, type Congruence } from './number-theory';
export { printable } from './place';
export { intersect, isEmpty, split, subtract, type Range } from './range';
export { Scanner } from './scanner';
export { ShortNames } from './short-names';
export { Work, workParameter } from './work';
