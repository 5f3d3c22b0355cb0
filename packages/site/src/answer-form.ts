/** Catches what a program prints in place of an answer, as a wrong guess costs a minute or more. */

const NO_VALUE = /^(undefined|NaN|nan|null|None|nil|[+-]?(Infinity|inf)|\[object \w+\].*|<.* at 0x\w+>)$/;
const ROUNDED = /^-?\d+(\.\d+e[+-]?|e[+-])\d+$/i;

/** Why this cannot be meant as an answer, if it plainly cannot. */
export function flawIn(answer: string, isNumberExpected: boolean): string | undefined {
  if (NO_VALUE.test(answer)) return 'it is what a program prints when it has no value';
  if (ROUNDED.test(answer)) return 'it is a rounded number; work with big integers and print every digit';
  if (!isNumberExpected || /^-?\d+$/.test(answer)) return undefined;
  const digits = /^(-?\d{1,3}(?:[,_ ]\d{3})+|-?\d+)(?:n|L|\.0+)?$/.exec(answer)?.[1].replace(/[,_ ]/g, '');
  return `the answer is a whole number${digits === undefined ? '' : `, to be written as ${digits}`}`;
}
