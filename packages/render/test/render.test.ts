import { stripVTControlCharacters } from 'node:util';
import { explanationHtml, standalonePage } from '../src/index';
import { blocksText, explanationText } from '../src/terminal/text';

const PLAIN = { columns: 60, hasColour: false, full: false };
const VIEWER = { source: '', hash: 'abc' };
const table = (rows) => ({ kind: 'table', columns: ['Name', 'Value'], rows, total: 'sum' });
const many = table(Array.from({ length: 100 }, (_, index) => [`row${index}`, String(index)]));

/** One of every block, with this text wherever a block takes text. */
function everything(text) {
  const legend = [{ tone: 'main', label: text, symbols: '#' }];
  const points = [
    [0, 0],
    [5e9, 3],
  ];
  const blocks = [
    { kind: 'text', text },
    { kind: 'method', shortcut: true, text },
    {
      ...table([
        [text, '1'],
        [[{ text: `${text}\n${text}`, tone: 'bad', marked: true }], '2'],
      ]),
      title: text,
      lines: [1, 1],
    },
    { kind: 'grid', title: text, rows: [text], marks: ['0'.repeat(text.length)], legend },
    { kind: 'plot', xLabel: text, yLabel: text, series: [{ ...legend[0], style: 'line', points }] },
    { kind: 'ranges', lanes: [{ label: text, ranges: [{ start: 3, end: 9, tone: 'main' }] }], legend },
    {
      kind: 'graph',
      nodes: points.map((at) => ({ at, tone: 'plain', label: text })),
      edges: [{ from: 0, to: 1, tone: 'bad', label: text }],
      directed: true,
      legend,
    },
  ];
  return {
    version: 1,
    year: 2023,
    day: 1,
    title: text,
    params: {},
    parts: [{ part: 1, answer: text, blocks }],
  };
}

describe('in a terminal', () => {
  it('sets numbers to the right, brackets what is marked, and adds up the rows', () => {
    const rows = [
      ['a', '5'],
      [[{ text: 'b', tone: 'main', marked: true }], '9007199254740991'],
    ];
    expect(blocksText([table(rows)], PLAIN).split('\n')).toEqual([
      '',
      '  Name             Value',
      '  ──────────────────────',
      '  a                    5',
      '  [b]   9007199254740991',
      '  ──────────────────────',
      '   Sum  9007199254740996',
      '',
    ]);
  });

  it("gives each row's line in the input", () => {
    expect(blocksText([{ ...table([['a', '5']]), lines: [12] }], PLAIN)).toMatch(
      /Line {2}Name.*\n.*\n +12 {2}a /,
    );
  });

  it('cuts a long table, counts the hidden rows in its total, and can show them all', () => {
    expect(blocksText([many], PLAIN)).toMatch(
      /row13 .*\n {2}… 82 more rows \(--full shows all\)\n {2}row96[^]*Sum {2}4950/,
    );
    expect(blocksText([many], { ...PLAIN, full: true }).match(/row\d+/g)).toHaveLength(100);
  });

  it('keeps the focus of a large grid in view', () => {
    const rows = Array.from({ length: 200 }, (_, y) => (y === 150 ? `${'.'.repeat(199)}S` : '.'.repeat(200)));
    const grid = {
      kind: 'grid',
      rows,
      marks: rows.map(() => '0'.repeat(200)),
      legend: [{ tone: 'plain', label: '', symbols: '' }],
      focus: [199, 150],
    };
    expect(blocksText([grid], PLAIN)).toContain('.S\n');
  });

  it.each([40, 80, 120])('fits %i columns, with and without colour', (columns) => {
    for (const hasColour of [false, true]) {
      const text = stripVTControlCharacters(
        explanationText(everything(`${'word '.repeat(40)}${'x'.repeat(200)}`), {
          columns,
          hasColour,
          full: false,
        }),
      );
      expect(text.split('\n').filter((line) => line.length > columns)).toEqual([]);
    }
  });

  it('lets no control character through, and uses colour only when asked', () => {
    const explanation = everything('a\u001b[2J\u0007\u009b\r');
    expect(explanationText(explanation, PLAIN).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(explanationText(explanation, { ...PLAIN, hasColour: true })).toContain('\u001b[1m');
  });
});

describe('in a page', () => {
  it('keeps text as text, in elements and in attributes', () => {
    const page = standalonePage(everything('"><script>&'), '"><script>', VIEWER);
    expect(page.match(/<script/g)).toHaveLength(1);
    expect(page).toContain("script-src 'sha256-abc'");
    expect(page).toContain('aria-label="&#34;&#62;&#60;script&#62;&#38;"');
  });

  it('needs no other file, and draws with real numbers', () => {
    expect(standalonePage(everything('x'), 'x', VIEWER)).not.toMatch(/\ssrc=|href=|url\(|NaN|undefined/);
  });

  it('says how many rows a table has, and how many it shows', () => {
    const explanation = { parts: [{ part: 1, answer: '4950', blocks: [many] }] };
    expect(explanationHtml(explanation, '')).toContain('<output>100 rows<');
    expect(explanationHtml(explanation, '', 10)).toContain('<output>the first 10 of 100 rows');
  });

  it('holds every row unless given a limit', () => {
    const explanation = { parts: [{ part: 1, answer: '4950', blocks: [many] }] };
    expect(
      [explanationHtml(explanation, ''), explanationHtml(explanation, '', 10)].map(
        (html) => html.match(/>row\d+/g).length,
      ),
    ).toEqual([100, 10]);
  });
});

describe('what is too large', () => {
  const legend = [{ tone: 'main', label: 'a', symbols: '#' }];
  const repeated = (item) => Array.from({ length: 20_001 }, () => item);
  const range = { start: 0, end: 1, tone: 'main' };
  const bothWays = (block) => [
    blocksText([block], { ...PLAIN, columns: 100 }),
    explanationHtml({ parts: [{ part: 1, answer: '1', blocks: [block] }] }, ''),
  ];

  it.each([
    {
      kind: 'plot',
      xLabel: '',
      yLabel: '',
      series: [{ ...legend[0], style: 'dots', points: repeated([0, 0]) }],
    },
    { kind: 'graph', nodes: repeated({ at: [0, 0], tone: 'plain' }), edges: [], legend },
    { kind: 'ranges', lanes: [{ label: '', ranges: repeated(range) }], legend },
    { kind: 'ranges', lanes: repeated({ label: '', ranges: [] }), legend },
  ])('is left out with a note: $kind', (block) => {
    for (const shown of bothWays(block)) expect(shown).toMatch(/^.{0,200}too large to draw.{0,40}$/s);
  });

  it('shows no total under a table that was cut', () => {
    for (const shown of bothWays({ ...table([['a', '5']]), isCut: true })) {
      expect(shown).toContain('cut after 1 row');
      expect(shown).not.toContain('Sum');
    }
  });

  it('says which part of a grid is shown', () => {
    const corner = {
      kind: 'grid',
      rows: ['##'],
      marks: ['00'],
      legend,
      cutFrom: [900, 800],
      focus: [700, 3],
    };
    for (const shown of bothWays(corner)) expect(shown).toContain('top left 2 x 1 of a grid of 900 x 800');
  });
});
