import type { GraphBlock, PlotBlock, Position, RangesBlock, Series } from '@aoc/core/explain';
import { extentOfLanes, extentsOf, tickLabel, type Extent } from '../words';
import { markup, type Markup } from './markup';

const WIDTH = 760;
const PLOT_HEIGHT = 240;
const MAP_HEIGHT = 520;
const MARGIN = { left: 68, right: 28, top: 26, bottom: 42 };
/** Any smaller, and a chart's labels cannot be read, so its frame scrolls instead. */
const LEAST_SCALE = 0.75;

function svg(title: string, width: number, height: number, body: Markup): Markup {
  return markup`<svg class="chart" role="img" aria-label="${title}" style="width:${width}px;min-width:${width * LEAST_SCALE}px" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

/** About five round values within an extent. */
function ticks({ min, max, span }: Extent): number[] {
  const unit = 10 ** Math.floor(Math.log10(span / 5));
  const step = Math.max(
    span >= 1 ? 1 : 0,
    unit * ([1, 2, 5].find((factor) => span / (unit * factor) <= 7) ?? 10),
  );
  return Array.from({ length: 9 }, (_, index) => (Math.ceil(min / step) + index) * step).filter(
    (tick) => tick <= max,
  );
}

function seriesSvg({ style, tone, points }: Series, place: (point: Position) => Position): Markup {
  const places = points.map(place);
  if (style === 'dots') {
    return markup`<g class="dots ${tone}">${places.map(([x, y]) => markup`<circle cx="${x}" cy="${y}" r="${points.length > 60 ? 2.2 : 4}"/>`)}</g>`;
  }
  return markup`<path class="${style} ${tone}" d="${places.map(([x, y], index) => markup`${index === 0 ? 'M' : 'L'}${x} ${y}`)}${style === 'area' && 'z'}"/>`;
}

export function plotSvg({ series, isMap, xLabel, yLabel, title }: PlotBlock): Markup {
  const [xs, ys] = extentsOf(series.flatMap(({ points }) => points));
  const room = WIDTH - MARGIN.left - MARGIN.right;
  const mapScale = Math.min(room / xs.span, MAP_HEIGHT / ys.span);
  const [across, down] = isMap ? [xs.span * mapScale, ys.span * mapScale] : [room, PLOT_HEIGHT];
  const place = ([x, y]: Position): Position => [
    MARGIN.left + ((x - xs.min) / xs.span) * across,
    MARGIN.top + ((ys.max - y) / ys.span) * down,
  ];
  const bottom = MARGIN.top + down;

  const columns = (across < 300 ? [xs.min, xs.max] : ticks(xs)).map((tick) => {
    const [x] = place([tick, 0]);
    return markup`<path class="rule" d="M${x} ${MARGIN.top}v${down}"/><text x="${x}" y="${bottom + 17}" text-anchor="middle">${tickLabel(tick)}</text>`;
  });
  const rows = (down < 100 ? [ys.min] : ticks(ys)).map((tick) => {
    const [, y] = place([0, tick]);
    return markup`<path class="rule" d="M${MARGIN.left} ${y}h${across}"/><text x="${MARGIN.left - 8}" y="${y + 4}" text-anchor="end">${tickLabel(tick)}</text>`;
  });
  const labels = markup`<text x="${MARGIN.left}" y="14">${yLabel}</text><text x="${MARGIN.left + across / 2}" y="${bottom + 36}" text-anchor="middle">${xLabel}</text>`;
  const body = markup`<g class="axes">${columns}${rows}${labels}</g>${series.map((one) => seriesSvg(one, place))}`;
  return svg(
    title ?? `${yLabel} against ${xLabel}`,
    Math.max(260, MARGIN.left + across + MARGIN.right),
    bottom + MARGIN.bottom,
    body,
  );
}

const LANE_HEIGHT = 28;

export function rangesSvg(block: RangesBlock): Markup {
  const extent = extentOfLanes(block);
  const left = 14 + 7.5 * Math.min(24, Math.max(...block.lanes.map(({ label }) => label.length)));
  const place = (value: number): number =>
    left + ((value - extent.min) / extent.span) * (WIDTH - left - MARGIN.right);
  const bottom = block.lanes.length * LANE_HEIGHT;
  const axis = ticks(extent).map(
    (tick) =>
      markup`<path class="rule" d="M${place(tick)} 0v${bottom}"/><text x="${place(tick)}" y="${bottom + 16}" text-anchor="middle">${tickLabel(tick)}</text>`,
  );
  const labels = block.lanes.map(
    ({ label }, lane) =>
      markup`<text x="${left - 10}" y="${lane * LANE_HEIGHT + 18}" text-anchor="end">${label}</text>`,
  );
  const bars = block.lanes.map(({ ranges }, lane) =>
    ranges.map(({ start, end, tone }) => {
      const width = Math.max(tone === 'main' ? 3 : 1.2, place(end) - place(start) - 0.6);
      return markup`<rect class="bar ${tone}" x="${place(start)}" y="${lane * LANE_HEIGHT + 5}" width="${width}" height="18"/>`;
    }),
  );
  return svg(
    block.title ?? 'Ranges',
    WIDTH,
    bottom + 24,
    markup`<g class="axes">${axis}${labels}</g>${bars}`,
  );
}

const GRAPH_MARGIN = 46;

export function graphSvg({ nodes, edges, directed, title = 'A graph' }: GraphBlock): Markup {
  const [xs, ys] = extentsOf(nodes.map(({ at }) => at));
  const scale = Math.min(
    (WIDTH - 2 * GRAPH_MARGIN) / xs.span,
    Math.min(MAP_HEIGHT + 120, 60 * nodes.length) / ys.span,
  );
  const places = nodes.map(({ at: [x, y] }): Position => [
    GRAPH_MARGIN + (x - xs.min) * scale,
    GRAPH_MARGIN + (y - ys.min) * scale,
  ]);
  const radius = (node: number): number =>
    nodes[node].label !== undefined ? 14 : nodes.length > 200 ? 2.2 : 6;

  const wires = edges.map(({ from, to, tone, label }) => {
    const [[x0, y0], [x1, y1]] = [places[from], places[to]];
    const length = Math.hypot(x1 - x0, y1 - y0) || 1;
    const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
    const [tipX, tipY] = [x1 - dx * radius(to), y1 - dy * radius(to)];
    const arrow =
      directed &&
      markup`M${tipX - dx * 7 - dy * 3.5} ${tipY - dy * 7 + dx * 3.5}L${tipX} ${tipY}L${tipX - dx * 7 + dy * 3.5} ${tipY - dy * 7 - dx * 3.5}`;
    const words =
      label !== undefined &&
      markup`<text class="halo ${tone}" x="${(x0 + x1) / 2}" y="${(y0 + y1) / 2 + 4}">${label}</text>`;
    return markup`<path class="edge ${tone}" d="M${x0} ${y0}L${tipX} ${tipY}${arrow}"/>${words}`;
  });
  const dots = nodes.map(({ tone, label }, node) => {
    const [x, y] = places[node];
    if (label === undefined)
      return markup`<circle class="dots ${tone}" cx="${x}" cy="${y}" r="${radius(node)}"/>`;
    return markup`<g class="node ${tone}"><circle cx="${x}" cy="${y}" r="${radius(node)}"/><text class="halo" x="${x}" y="${label.length > 4 ? y - 19 : y + 4}">${label}</text></g>`;
  });
  const [width, height] = [
    (xs.max - xs.min) * scale + 2 * GRAPH_MARGIN,
    (ys.max - ys.min) * scale + 2 * GRAPH_MARGIN,
  ];
  return svg(title, width, height, markup`${wires}${dots}`);
}
