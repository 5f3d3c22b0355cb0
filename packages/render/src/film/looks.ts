/** Chooses how each tile of a film looks. It is done once for the whole film, so that a tile keeps its colour. */
import { maxOf, minOf } from '@aoc/core';
import type { FilmBlock, GridBlock, Tone } from '@aoc/core/explain';
import { isBackground, isSheet, readTile } from '@aoc/core/film';

const COLOURS: readonly Tone[] = ['main', 'second', 'good', 'third', 'bad'];
/** Characters that are mostly one thing in several shapes. Those that tend to move come first, for the first colours. */
const FAMILIES = ['@^>v<', '#', 'O[]', '()', '|-/\\', '─│┌┐└┘├┤┬┴┼'];
const [MOST_ENTRIES, MOST_SYMBOLS] = [12, 11];

export interface Look {
  readonly text: string;
  readonly tone: Tone;
  /** For a number, a digit that says how large it is in this film. Otherwise a space. */
  readonly heat: string;
  readonly detail: string;
}

const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?$/.test(text);
const familyOf = (text: string): string =>
  FAMILIES.find((family) => text.length === 1 && family.includes(text)) ?? text;

function tilesInPictures({ changes }: FilmBlock): Set<string> {
  const tiles = new Set<string>();
  let isPicture = false;
  for (const change of changes) {
    if (change.shape) isPicture = !isSheet(change.shape);
    if (isPicture) for (const tile of change.tiles) tiles.add(tile);
  }
  return tiles;
}

export function looksOf(film: FilmBlock): { looks: ReadonlyMap<string, Look>; legend: GridBlock['legend'] } {
  const tiles = [...tilesInPictures(film)].map((tile) => ({ tile, ...readTile(tile) }));
  const bare = tiles.flatMap(({ text, tone }) => (tone || isBackground(text) ? [] : [text]));
  const numbers = bare.filter(isNumber).map(Number);
  const [least, most] = numbers.length > 0 ? [minOf(numbers, Number), maxOf(numbers, Number)] : [0, 0];

  // A "#" that never moves is a wall, and stays plain unless there is nothing else to look at.
  const isAlone = tiles.every(({ tile }) => tile === '#' || isBackground(tile));
  const isWall = !isAlone && !film.changes.some((change) => !change.isFresh && change.tiles.includes('#'));
  const coloured = bare.filter((text) => !isNumber(text) && !(isWall && text === '#'));
  const families = new Set([
    ...FAMILIES.filter((family) => coloured.some((text) => familyOf(text) === family)),
    ...coloured.map(familyOf),
  ]);
  const free = COLOURS.filter((colour) => !tiles.some(({ tone }) => tone === colour));
  const colours = free.length > 0 ? free : COLOURS;
  const chosen = new Map(Array.from(families, (family, nth) => [family, colours[nth % colours.length]]));

  const looks = new Map<string, Look>();
  const legend = new Map<string, GridBlock['legend'][number]>();
  for (const { tile, text, tone, label = '', detail } of tiles) {
    looks.set(tile, {
      text,
      tone: tone ?? chosen.get(familyOf(text)) ?? (isBackground(text) ? 'muted' : 'plain'),
      heat:
        !tone && isNumber(text)
          ? String(Math.round((9 * (Number(text) - least)) / (most - least || 1)))
          : ' ',
      detail: [label, detail].filter(Boolean).join('; '),
    });
    const [first = ''] = text;
    const symbols = legend.get(label)?.symbols ?? '';
    if (tone && !symbols.includes(first) && symbols.length < MOST_SYMBOLS)
      legend.set(label, { tone, label, symbols: [...symbols, first].sort().join('') });
  }
  return { looks, legend: [...legend.values()].slice(0, MOST_ENTRIES) };
}
