/** The rocks in motion. The solver only counts them per lane, so these tilts are done the plain way. */
import { DIRECTION_NAMES, EAST, FlatGrid, NORTH, SOUTH, WEST, type Direction } from '@aoc/core';
import { counted, GridFilm, type FilmBlock, type Paint } from '@aoc/core/explain';
import { loadOf, Tile, TILES } from '../src/platform';

/** By `Tile`. */
const LEGEND = [
  { tone: 'muted', label: 'empty' },
  { tone: 'main', label: 'round rock' },
  { tone: 'second', label: 'fixed rock' },
] as const;
const ROUNDS_SHOWN = 10;

/** A larger platform gets as few frames as can be, as each costs a pass over it. */
const isSmall = ({ width, height }: FlatGrid): boolean => Math.max(width, height) <= 200;

/** The platform after each round rock has rolled up to so many tiles. */
function rolled(platform: FlatGrid, towards: Direction, mostTiles = Infinity): FlatGrid {
  const next = new FlatGrid(platform.width, platform.height);
  const [{ cells }, step] = [next, platform.steps[towards]];
  cells.set(platform.cells);
  // Per cell that has been passed: how many empty cells lie in a row from it, towards the edge.
  const room = new Int32Array(cells.length);
  for (let nth = 0; nth < cells.length; nth++) {
    const cell = step < 0 ? nth : cells.length - 1 - nth;
    if (cells[cell] === Tile.Empty) room[cell] = room[cell + step] + 1;
    if (cells[cell] !== Tile.Round) continue;
    room[cell] = Math.min(mostTiles, room[cell + step]);
    cells[cell] = Tile.Empty;
    cells[cell + room[cell] * step] = Tile.Round;
  }
  return next;
}

function filmOf(
  title: string,
  given: FlatGrid,
  frames: Iterable<[platform: FlatGrid, caption: string]>,
): FilmBlock {
  const paintOf = (tile: Tile, y: number): Paint => [
    TILES[tile],
    tile,
    tile === Tile.Round ? `load ${given.height - y}` : '',
  ];
  const film = new GridFilm(given, LEGEND, ({ x, y }) => paintOf(given.at(x, y), y));
  film.show(`As given: the load is ${loadOf(given)}`);
  let before = given;
  for (const [platform, caption] of frames) {
    for (let y = 0; y < given.height; y++)
      for (let x = 0; x < given.width; x++)
        if (platform.at(x, y) !== before.at(x, y)) film.paint({ x, y }, paintOf(platform.at(x, y), y));
    film.show(`${caption}: the load is ${loadOf(platform)}`);
    before = platform;
  }
  return film.block(title);
}

export function rollingNorth(given: FlatGrid): FilmBlock {
  function* frames(): Iterable<[FlatGrid, string]> {
    for (let platform = given, tiles = 1; ; tiles++) {
      const next = rolled(platform, NORTH, isSmall(given) ? 1 : Infinity);
      if (loadOf(next) === loadOf(platform)) return;
      yield [(platform = next), isSmall(given) ? `Rolled up to ${counted(tiles, 'tile')}` : 'Tilted'];
    }
  }
  return filmOf('The platform is tilted north', given, frames());
}

export function spinning(given: FlatGrid, last: FlatGrid, rounds: bigint): FilmBlock {
  const shown = Math.min(Number(rounds), isSmall(given) ? ROUNDS_SHOWN : 1);
  function* frames(): Iterable<[FlatGrid, string]> {
    for (let platform = given, round = 1; round <= shown; round++)
      for (const way of [NORTH, WEST, SOUTH, EAST] as const)
        yield [(platform = rolled(platform, way)), `Round ${round}, tilted ${DIRECTION_NAMES[way]}`];
    if (rounds > shown) yield [last, `After round ${rounds}`];
  }
  return filmOf(
    `The tilts of ${counted(shown, 'round')}${rounds > shown ? ', and the end' : ''}`,
    given,
    frames(),
  );
}
