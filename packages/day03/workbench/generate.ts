import { defineGenerator, drawGrid, joinLines, scaledSide, times, type Random } from '@aoc/core/generate';

const SYMBOLS = '*#$%&+-/=@';

const isDigit = (cell: string): boolean => cell >= '0' && cell <= '9';
const isSymbol = (cell: string): boolean => cell !== '.' && !isDigit(cell);

/** A square schematic in which no number comes to touch two symbols. */
class Drawing {
  readonly rows: string[][];

  constructor(
    private readonly random: Random,
    private readonly side: number,
  ) {
    this.rows = times(side, () => new Array<string>(side).fill('.'));
  }

  /** Tries one random place for a number that touches no symbol. */
  addLoneNumber(): void {
    const { random, side } = this;
    this.addNumber(this.digits(), random.integer(0, side - 1), random.integer(0, side - 1), 0);
  }

  /** Tries one random place, off the edge, for a symbol with up to `numbers` numbers round it. */
  addSymbol(symbol: string, numbers: number): void {
    const { random, side } = this;
    const [x, y] = times(2, () => random.integer(1, side - 2));
    if (this.surroundings(x, y, 1).some((cell) => cell !== '.')) return;
    this.rows[y][x] = symbol;
    let digits = this.digits();
    let added = 0;
    for (let attempt = 0; attempt < 12 && added < numbers; attempt++) {
      if (!this.addNumber(digits, x + random.integer(-digits.length, 1), y + random.integer(-1, 1), 1))
        continue;
      added++;
      // Now and then a gear has two equal numbers.
      if (random.chance(0.95)) digits = this.digits();
    }
    if (added === 0) this.rows[y][x] = '.';
  }

  private digits(): string {
    return String(this.random.integer(1, 999));
  }

  /** Writes the number if it fits, runs into no other, and touches exactly this many symbols. */
  private addNumber(digits: string, x: number, y: number, symbols: number): boolean {
    const row = this.rows[y];
    const end = x + digits.length;
    if (x < 0 || end > this.side || row.slice(x, end).some((cell) => cell !== '.')) return false;
    if (row.slice(Math.max(0, x - 1), end + 1).some(isDigit)) return false;
    if (this.surroundings(x, y, digits.length).filter(isSymbol).length !== symbols) return false;
    row.splice(x, digits.length, ...digits);
    return true;
  }

  /** A span's cells and those round it. */
  private surroundings(x: number, y: number, length: number): string[] {
    const rows = this.rows.slice(Math.max(0, y - 1), y + 2);
    return rows.flatMap((row) => row.slice(Math.max(0, x - 1), x + length + 1));
  }
}

/** Numbers up to the limit, some padded with zeros, with stars along them. */
function longNumberRow(random: Random): string {
  const number = (): string =>
    '0'.repeat(random.pick([0, 0, 5])) + random.integer(0, Number.MAX_SAFE_INTEGER);
  const row = random.chance(0.6) ? number() + random.pick('*.#') + number() : random.word(43, '......*');
  return random.chance(0.5) ? row.padEnd(43, '.') : row.padStart(43, '.');
}

export default defineGenerator({
  typical(random, scale) {
    const side = scaledSide(140, scale, 5);
    const drawing = new Drawing(random, side);
    drawing.addSymbol('*', 2);
    for (let attempt = 0; attempt < side * side * 0.075; attempt++) {
      if (random.chance(0.12)) drawing.addLoneNumber();
      else if (random.chance(0.45)) drawing.addSymbol('*', 2);
      else drawing.addSymbol(random.pick(SYMBOLS), 1);
    }
    return joinLines(drawing.rows.map((row) => row.join('')));
  },

  // Crowded rectangles with few different digits: shared numbers, equal numbers, and stars with too many.
  tricky(random) {
    if (random.chance(0.15)) return joinLines(times(random.integer(1, 4), () => longNumberRow(random)));
    const digits = random.word(2, '0123456789');
    const cells =
      '.'.repeat(random.integer(1, 10)) + digits + digits + '*' + random.pick(SYMBOLS + 'xQ!~:\\');
    return drawGrid(random.integer(1, 10), random.integer(1, 7), () => random.pick(cells));
  },
});
