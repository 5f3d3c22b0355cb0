/** The look of an explanation, light and dark. A tone is a class that sets `color`; drawings use `currentColor`. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #faf9f6; --panel: #fff; --ink: #22262e; --line: #e0ded6; --muted: #6b707b; --heat: #33415c;
  --good: #157a3c; --bad: #c62a2f; --main: #b25c00; --second: #1565c0; --third: #8e3bbf;
  --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11141b; --panel: #191d27; --ink: #e3e6ec; --line: #2d3342; --muted: #8d95a5; --heat: #7f8fb3;
    --good: #56cf84; --bad: #ff7378; --main: #ffc24d; --second: #62b3ff; --third: #cf95f5;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.55 system-ui, sans-serif; }
main { max-width: 1040px; margin: 0 auto; padding: 24px 16px 64px; }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.25; }
:focus-visible { outline: 2px solid var(--second); outline-offset: 2px; }
.plain { color: var(--ink); } .muted { color: var(--muted); } .good { color: var(--good); } .bad { color: var(--bad); }
.main { color: var(--main); } .second { color: var(--second); } .third { color: var(--third); }

.explanation h2 { margin: 36px 0 12px; padding-bottom: 6px; border-bottom: 1px solid var(--line); font-size: 1.25rem; overflow-wrap: anywhere; }
.explanation p { max-width: 78ch; overflow-wrap: anywhere; }
.answer { margin-left: 10px; color: var(--main); font-family: var(--mono); }
.reason { margin-left: 10px; color: var(--bad); font-size: 1rem; font-weight: 400; }
.method { padding: 6px 14px; border-left: 3px solid var(--second); background: var(--panel); }
figure { margin: 20px 0; }
figcaption { margin-bottom: 6px; font-weight: 600; }
.frame { width: fit-content; max-width: 100%; overflow: auto; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); }
.frame.table { max-height: 480px; }
.frame.picture { padding: 10px; }
.frame svg { display: block; max-width: 100%; font-family: var(--mono); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 20px; margin: 8px 0 0; padding: 0; list-style: none; font-size: .875rem; }
.swatch { font-family: var(--mono); font-weight: 700; }

table { border-spacing: 0; font: 13px/1.45 var(--mono); }
th, td { padding: 3px 12px; text-align: left; vertical-align: top; white-space: pre; }
th { position: sticky; top: 0; padding-block: 6px; border-bottom: 1px solid var(--line); background: var(--panel); color: var(--muted); }
tbody tr:nth-child(even) { background: color-mix(in srgb, var(--ink) 4%, transparent); }
tfoot td { position: sticky; bottom: 0; padding-block: 6px; border-top: 1px solid var(--line); background: var(--panel); font-weight: 700; }
tfoot .muted { font-weight: 400; }
.number { text-align: right; }
.long { max-height: 12em; overflow-y: auto; min-width: 40ch; white-space: pre-wrap; overflow-wrap: anywhere; }
.drawing { padding-block: 8px; line-height: 1.2; }
mark { border-radius: 3px; background: color-mix(in srgb, currentColor 16%, transparent); font-weight: 700; }

.grid text { fill: currentColor; font-size: 9px; text-anchor: middle; }
.grid .tint { fill: currentColor; opacity: .18; }
.grid.dense .tint { opacity: .42; }
.grid.dense.heated .tint { opacity: 1; }
.grid { overflow: visible; }
.ring { fill: none; stroke: currentColor; stroke-width: 6; }
.grid .full { fill: currentColor; }
.grid .tint, .grid .full, .grid .heat { shape-rendering: crispEdges; }
.grid .muted .full { opacity: .3; }
.grid .muted text, .grid .muted .pipe { opacity: .6; }
.grid .pipe { fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; }
.grid .muted .pipe { stroke-width: 1; }
.grid .heat { fill: var(--heat); }
.chart { min-width: 260px; font-size: 12px; }
.axes { fill: var(--muted); }
.rule { stroke: var(--line); }
.line, .dashed, .area, .edge { fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linejoin: round; }
.dashed { stroke-dasharray: 5 4; }
.area { fill: currentColor; fill-opacity: .2; stroke-width: 1.2; }
.line.muted, .edge.muted { stroke-width: .9; opacity: .6; }
.edge.main, .edge.bad { stroke-width: 3; }
.dots, .bar { fill: currentColor; }
.bar.muted { opacity: .35; }
.node circle { fill: var(--panel); stroke: currentColor; stroke-width: 2; }
.halo { fill: currentColor; font-size: 11px; text-anchor: middle; paint-order: stroke; stroke: var(--panel); stroke-width: 4px; }
`;
