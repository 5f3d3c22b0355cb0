/** The load from round to round, and its cycle. */
import { maxOf, minOf } from '@aoc/core';
import { counted, text, toned, type Block, type Cell, type Position, type Series } from '@aoc/core/explain';
import type { Cycle, History } from './history';

export function cycleSummary({ loads, cycle }: History, cycles: bigint): Block[] {
  if (!cycle) return [text(`The platform is spun for ${counted(cycles, 'round')}, one after another.`)];
  const { leadIn, period, twin } = cycle;
  return [
    text(
      `Round ${leadIn + period} leaves every rock where round ${leadIn} did: ` +
        `a lead-in of ${counted(leadIn, 'round')} and a period of ${period}. ` +
        `So round ${cycles} equals round ${leadIn} + (${cycles} - ${leadIn}) mod ${period} = ${twin}` +
        (twin < loads.length ? `, whose load is ${loads[twin]}.` : '.'),
    ),
    text(
      'The lead-in is the rounds before the platform starts to repeat, and the period is the length of each repeat. ' +
        'Only a whole platform that comes back shows a repeat: the same load can come from different ones.',
    ),
  ];
}

function plot(title: string, series: Series[]): Block {
  return {
    kind: 'plot',
    title,
    xLabel: 'round',
    yLabel: 'load',
    series: series.filter(({ points }) => points.length > 0),
  };
}

/** The lead-in spans far more loads than the cycle, which therefore gets a plot of its own too. */
export function loadPlots({ loads, cycle }: History): Block[] {
  const points = loads.map((load, round): Position => [round, load]);
  const title = 'The load after each round';
  if (!cycle) return [plot(title, [{ label: 'load', tone: 'main', style: 'line', points }])];

  const { leadIn, period, twin } = cycle;
  const before: Series = {
    label: 'lead-in',
    tone: 'second',
    style: 'dashed',
    points: leadIn > 0 ? points.slice(0, leadIn + 1) : [],
  };
  const within: Series = {
    label: `period of ${period}`,
    tone: 'main',
    style: 'line',
    points: points.slice(leadIn),
  };
  // A lone dot is lost on the curve where there is no colour, so an upright line runs through it.
  const twinAmong = (shown: readonly Position[]): Series[] => {
    if (twin >= points.length) return [];
    const heightOf = ([, load]: Position): number => load;
    const upright = [minOf(shown, heightOf), maxOf(shown, heightOf)].map((load): Position => [twin, load]);
    const entry = { label: `round ${twin}, which the last equals`, tone: 'good' } as const;
    return [
      { ...entry, style: 'dashed', points: upright },
      { ...entry, style: 'dots', points: [points[twin]] },
    ];
  };
  const whole = plot(title, [before, within, ...twinAmong(points)]);
  const needsCloseUp = period > 1 && leadIn > period && leadIn + period < points.length;
  return needsCloseUp
    ? [whole, plot('One period, close up', [within, ...twinAmong(within.points)])]
    : [whole];
}

function note(round: number, { leadIn, period, twin }: Cycle): Cell {
  const notes = [
    ...(round === leadIn ? ['the first round that comes back'] : []),
    ...(round === twin ? ['the last round equals this one'] : []),
    ...(round === leadIn + period ? [`the same platform as round ${leadIn}`] : []),
  ];
  return toned(notes.join('; '), round === twin ? 'good' : 'main');
}

export function loadTables({ loads, cycle }: History, cycles: bigint): Block[] {
  const rows = loads.map((load, round): Cell[] => [String(round), String(load)]);
  const columns = ['Round', 'Load'];
  const leadIn = cycle?.leadIn ?? rows.length;
  const tables: Block[] = [];
  if (leadIn > 0)
    tables.push({
      kind: 'table',
      title: cycle ? 'The lead-in' : 'The rounds',
      columns,
      rows: rows.slice(0, leadIn),
    });
  if (cycle && leadIn < rows.length) {
    const noted = rows.slice(leadIn).map((row, index) => [...row, note(leadIn + index, cycle)]);
    tables.push({
      kind: 'table',
      title: 'The rounds that repeat',
      columns: [...columns, 'Note'],
      rows: noted,
    });
  }
  const lastListed = loads.length - 1;
  const isWhole = lastListed >= (cycle ? cycle.leadIn + cycle.period : cycles);
  return isWhole ? tables : [...tables, text(`The loads after round ${lastListed} are left out.`)];
}

/** Points at the first load that comes back before the platform does, if there is one. */
export function cycleRemark({ loads, cycle }: History): string | undefined {
  if (!cycle) return undefined;
  const { leadIn, period, twin } = cycle;
  const facts = `the lead-in is ${leadIn} and the period ${period}, so the last round equals round ${twin}`;
  const echo = loads.findIndex((load, round) => round < leadIn + period && loads.indexOf(load) < round);
  if (echo < 0) return facts;
  return `${facts}; rounds ${loads.indexOf(loads[echo])} and ${echo} have the same load but different platforms`;
}
