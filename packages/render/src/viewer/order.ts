/** The order of a column's cells: numbers by their exact value, then text, and blanks last either way. */

const NUMBER = /^([-+]?\d+)(?:\.(\d+)|\/([1-9]\d*))?$/;
const TEXT_ORDER = new Intl.Collator('en', { numeric: true });

interface Key {
  readonly text: string;
  /** Of an integer, a decimal or a fraction. */
  readonly value?: readonly [top: bigint, bottom: bigint];
}

function keyOf(text: string): Key {
  const [, whole, decimals = '', bottom] = NUMBER.exec(text) ?? [];
  if (!whole) return { text: text === '-' ? '' : text };
  return { text, value: [BigInt(whole + decimals), BigInt(bottom ?? 10n ** BigInt(decimals.length))] };
}

const kindOf = ({ text, value }: Key): number => (value ? 0 : text === '' ? 2 : 1);

function compare(a: Key, b: Key): number {
  if (!a.value || !b.value) return TEXT_ORDER.compare(a.text, b.text);
  return Math.sign(Number(a.value[0] * b.value[1] - b.value[0] * a.value[1]));
}

export function inOrder<T>(items: readonly T[], textOf: (item: T) => string, way: 1 | -1): T[] {
  return items
    .map((item) => ({ item, key: keyOf(textOf(item).trim()) }))
    .sort((a, b) => kindOf(a.key) - kindOf(b.key) || way * compare(a.key, b.key))
    .map(({ item }) => item);
}
