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
.frame.table { max-height: min(480px, 70vh); scroll-padding: 36px 35% 36px 0; }
.frame.table :focus-visible { outline-offset: -1px; }
.frame.picture { padding: 10px; }
.frame svg { display: block; max-width: 100%; font-family: var(--mono); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 20px; margin: 8px 0 0; padding: 0; list-style: none; font-size: .875rem; }
.swatch { font-family: var(--mono); font-weight: 700; }
:is(.map, .film) + .legend .swatch:is(.good, .bad, .main, .second, .third, :empty) { padding: 0 4px; border-radius: 3px; background: color-mix(in srgb, currentColor 20%, transparent); }
.map + .legend .swatch:empty { padding: 0 8px; }

table { border-spacing: 0; font: 13px/1.45 var(--mono); }
th, td { padding: 3px 12px; text-align: left; vertical-align: top; white-space: pre; }
th { position: sticky; top: 0; z-index: 1; padding-block: 6px; border-bottom: 1px solid var(--line); background: var(--panel); color: var(--muted); }
tbody td { background: var(--panel); }
tbody tr:nth-child(even) td { background: color-mix(in srgb, var(--ink) 4%, var(--panel)); }
.totalled :is(thead, tbody) tr > :last-child { position: sticky; right: 0; max-width: 55vw; overflow: hidden; text-overflow: ellipsis; box-shadow: -1px 0 var(--line); }
.totalled th:last-child { z-index: 2; }
.total { position: sticky; right: 12px; }
tfoot td { position: sticky; bottom: 0; padding-block: 6px; border-top: 1px solid var(--line); background: var(--panel); font-weight: 700; text-align: right; }
tfoot .muted { font-weight: 400; }
.number { text-align: right; }
.long { max-height: 12em; overflow-y: auto; min-width: 40ch; white-space: pre-wrap; overflow-wrap: anywhere; }
.drawing { padding-block: 8px; line-height: 1.2; }
mark { border-radius: 3px; background: color-mix(in srgb, currentColor 16%, transparent); font-weight: 700; }

.tools { display: flex; align-items: center; gap: 6px; margin-bottom: 6px; font-size: .875rem; }
.tools button, .tools input { min-width: 34px; padding: 4px 10px; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); color: inherit; font: inherit; }
.tools button { flex: none; cursor: pointer; }
.tools input { flex: 0 0 min(17em, 68%); }
.tools > :is(output, .readout) { margin-left: 6px; color: var(--muted); line-height: 1.25; }
th button, button.place { padding: 0; border: 0; background: none; font: inherit; cursor: pointer; }
th button { color: inherit; }
th button::after { content: '\\a0↕'; opacity: .4; }
th[aria-sort=ascending] button::after { content: '\\a0↑'; opacity: 1; }
th[aria-sort=descending] button::after { content: '\\a0↓'; opacity: 1; }
button.place { text-decoration: underline dotted; text-underline-offset: 3px; }

.map:not(.live) .tools { display: none; }
.map .tools { height: 2.6em; }
.readout { min-width: 0; height: 2.5em; }
.readout > * { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.plan { --tallest: 80vh; display: grid; grid-template: 'none across' 18px 'down stage' auto / 34px minmax(0, min(var(--width), max(320px, var(--tallest) * max(1, var(--columns) / var(--rows))))); }
.stage { grid-area: stage; position: relative; width: 100%; aspect-ratio: var(--columns) / var(--rows); min-height: 30px; max-height: var(--tallest); overflow: hidden; outline: 1px solid var(--line); border-radius: 3px; background: var(--panel); cursor: crosshair; touch-action: pan-y; user-select: none; }
.stage:focus-visible { outline: 2px solid var(--second); }
.stage.zoomed { cursor: grab; }
.stage svg { position: absolute; width: 100%; height: 100%; font-family: var(--mono); }
.ruler { position: relative; color: var(--muted); font: 10px/1 var(--mono); }
.ruler span { position: absolute; }
.ruler.across { grid-area: across; } .ruler.across span { bottom: 5px; translate: -50%; }
.ruler.down { grid-area: down; } .ruler.down span { right: 6px; translate: 0 -50%; }
.cursor, .glow, .mark { fill: none; stroke: var(--ink); stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.cursor { stroke-width: 1px; }
.glow { stroke: var(--panel); stroke-width: 8px; }
.mark { stroke-width: 3.5px; }
.grid text { fill: currentColor; font-size: 8.5px; text-anchor: middle; }
.grid :is(.good, .bad, .main, .second, .third) text { font-weight: 700; }
.grid :is(.tint, .wash, .ink, .full, .heat) { shape-rendering: crispEdges; }
.grid :is(.tint, .wash, .ink, .full) { fill: currentColor; }
.grid .tint { opacity: .2; }
.grid.dense .tint { opacity: .72; }
.grid.dense.heated .tint { opacity: 1; }
.grid .wash { opacity: .08; }
.grid .ink { opacity: .7; }
.grid .muted :is(.ink, .full) { opacity: .22; }
.grid.dense :is(g:not(.ring) > text, .seam), .grid:not(.dense) :is(.ink, .ring) { display: none; }
.seam { fill: none; stroke: var(--panel); stroke-width: 1.1; stroke-linecap: square; }
.ring circle { fill: currentColor; stroke: var(--panel); stroke-width: 1.5; }
.grid .ring text { fill: var(--panel); font-size: 13px; }
.grid .muted .pipe { opacity: .6; stroke-width: 1; }
.grid .pipe { fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; }
.grid.dense .main .pipe { stroke-width: 4.5; }
.grid .heat { fill: var(--heat); }
.grid.heated:not(.dense) .heat { fill-opacity: .5; }
.changed { fill: none; stroke: var(--ink); stroke-width: .7; }
.changed.few { stroke-width: 2px; vector-effect: non-scaling-stroke; }
.changed:not(.few) { opacity: .25; }
.grid.dense .changed:not(.few) { opacity: .45; }
.film .grid:not(.dense) .tint { opacity: .3; }

.film:not(.live) .controls, .film.of-sheet .map, .film:not(.of-sheet) .sheet { display: none; }
.film:focus-visible { outline: 0; }
.film .plan { --tallest: 70vh; }
.controls { flex-wrap: wrap; }
.controls [value=' '] { width: 4.6em; }
.controls .speed { width: 3.6em; }
.controls input.number { flex: none; text-align: left; }
.controls input[type=search] { flex: 1 1 9em; min-width: 0; }
.controls input[type=range] { flex: 1 0 100%; padding: 0; accent-color: var(--main); }
.explanation .now { max-width: none; min-height: 2.6em; margin: 0; font: 13px/1.3 var(--mono); white-space: pre-wrap; }
.now > * { margin-right: 1ch; }
.now .name { color: var(--main); }
.sheet { position: relative; height: min(70vh, var(--lines) * 1.45em + 30px); overflow: auto; padding: 0 10px 6px; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); font: 13px/1.45 var(--mono); white-space: pre; }
.sheet > :first-child { padding-top: 6px; }
.sheet .heading { position: sticky; top: 0; background: var(--panel); color: var(--muted); }
.photograph { background: var(--panel); color: var(--ink); }
.photograph > :first-child { overflow: hidden; padding: 0 8px; font: 13px/28px var(--mono); white-space: pre; }

.chart { font-size: 12px; }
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
.node .halo { font-size: 12px; font-weight: 700; stroke-width: 2px; }
.halo { fill: currentColor; font-size: 11px; text-anchor: middle; paint-order: stroke; stroke: var(--panel); stroke-width: 4px; }

@media (max-width: 600px) {
  .explanation .now { min-height: 5.2em; }
  .ring > * { scale: 1.6; }
  .map .tools { flex-wrap: wrap; height: auto; }
  .tools > .readout { flex-basis: 100%; height: 3.75em; margin: 0; overflow-y: auto; }
  .readout > * { white-space: normal; }
  th { white-space: normal; vertical-align: bottom; }
  th, td { padding-inline: 8px; }
}
`;
