import { median, type Pair } from './measure';

export interface DayFigures {
  readonly day: number;
  readonly warm: Pair;
  readonly cold: Pair;
  readonly process: Pair & { readonly megabytes: number };
}

export interface Figures {
  /** What was measured, and on what. */
  readonly setting: string;
  readonly days: readonly DayFigures[];
  readonly nx: Pair;
}

const START = '<!-- written by `npm run peers` -->';
const END = '<!-- end of the written part -->';

const shown = (value: number): string =>
  value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3);
const row = (...cells: (string | number)[]): string => `| ${cells.join(' | ')} |`;
const lead = ({ ours, peer }: Pair): string => `${(peer / ours).toFixed(1)}x`;

export function tables({ setting, days, nx }: Figures): string {
  const total = (figure: 'warm' | 'cold'): Pair => ({
    ours: days.reduce((sum, day) => sum + day[figure].ours, 0),
    peer: days.reduce((sum, day) => sum + day[figure].peer, 0),
  });
  const [warm, cold] = [total('warm'), total('cold')];
  const ratios = days.map(({ process }) => process.ours / process.peer);
  const both = ({ ours, peer }: Pair): string[] => [shown(ours), shown(peer)];
  return [
    setting,
    '',
    row('Measure', 'aoc, ms', 'Compared with', 'ms', 'Ratio'),
    row('--', '--:', '--', '--:', '--:'),
    row('Warm, all days', shown(warm.ours), 'the peer', shown(warm.peer), `${lead(warm)} faster`),
    row(
      'Cold, sum of the first calls',
      shown(cold.ours),
      'the peer',
      shown(cold.peer),
      `${lead(cold)} faster`,
    ),
    ...Object.entries({ median, worst: (values: number[]) => Math.max(...values) }).map(([name, pick]) => {
      const [ours, peer] = [
        pick(days.map(({ process }) => process.ours)),
        median(days.map(({ process }) => process.peer)),
      ];
      return row(
        `Installed \`aoc solve N file\`, ${name} day`,
        shown(ours),
        '`node -e 0`',
        shown(peer),
        `${pick(ratios).toFixed(2)}x`,
      );
    }),
    row(
      '`nx run day07:solve`',
      shown(nx.ours),
      '`nx show project day07`',
      shown(nx.peer),
      `${(nx.ours / nx.peer).toFixed(2)}x`,
    ),
    '',
    row('Day', 'Warm', 'Peer warm', 'Lead', 'Cold', 'Peer cold', 'Process / `node -e 0`', 'Peak MB'),
    row(...Array<string>(8).fill('--:')),
    ...days.map((day, index) =>
      row(
        day.day,
        ...both(day.warm),
        lead(day.warm),
        ...both(day.cold),
        `${ratios[index].toFixed(2)}x`,
        day.process.megabytes,
      ),
    ),
  ].join('\n');
}

export function withTables(page: string, figures: Figures): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`the page must hold ${START} and then ${END}`);
  return `${page.slice(0, start)}${START}\n\n${tables(figures)}\n\n${page.slice(end)}`;
}

const DECADES = [0.001, 0.01, 0.1, 1, 10, 100, 1000];
const [LEFT, TOP, DECADE, STEP] = [56, 44, 44, 28];

/** Warm times per day on a logarithmic scale. */
export function chart({ days }: Figures): string {
  const [width, bottom] = [LEFT + days.length * STEP + 16, TOP + (DECADES.length - 1) * DECADE];
  const y = (ms: number): string => (bottom - Math.max(0, Math.log10(ms / DECADES[0])) * DECADE).toFixed(1);
  const rules = DECADES.map(
    (ms) =>
      `<path d="M${LEFT} ${y(ms)}H${width - 16}" stroke="#e3e3e3"/><text x="${LEFT - 8}" y="${y(ms)}" dy="4" text-anchor="end">${ms}</text>`,
  );
  const marks = days.map(({ day, warm }, index) => {
    const x = LEFT + (index + 0.5) * STEP;
    const dots = `<circle cx="${x}" cy="${y(warm.peer)}" r="4.5" fill="#8d95a5"/><circle cx="${x}" cy="${y(warm.ours)}" r="4.5" fill="#d97706"/>`;
    return `<path d="M${x} ${y(warm.peer)}V${y(warm.ours)}" stroke="#c5c9d2" stroke-width="2"/>${dots}<text x="${x}" y="${bottom + 18}" text-anchor="middle">${day}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${bottom + 30}" font-family="sans-serif" font-size="12" fill="#444">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${LEFT}" y="22" font-size="14">Warm milliseconds per day: <tspan fill="#d97706">● aoc</tspan> <tspan fill="#6b707b">● advent-of-code-wasm</tspan></text>`,
    ...rules,
    ...marks,
    '</svg>\n',
  ].join('\n');
}
