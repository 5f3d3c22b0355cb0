import { lastDay, type DayName } from '@aoc/calendar/dates';

export interface DayFacts {
  readonly title: string;
  readonly params: Readonly<Record<string, number | string>>;
}

/** The files of a new day, by their path within its package. */
export function dayFiles(date: DayName, facts: DayFacts, needsSample: boolean): Record<string, string> {
  return {
    'src/index.ts': solver(date, facts),
    'test/index.test.ts': DAY_TEST,
    ...(needsSample && { 'samples/sample.txt': '', 'samples/sample.json': '{}\n' }),
  };
}

/** With the quotes that Prettier would choose. */
export function titleLine(title: string): string {
  const literal = JSON.stringify(title);
  return `title: ${title.includes("'") ? literal : `'${literal.slice(1, -1).replaceAll('\\"', '"')}'`},`;
}

function solver({ year, day }: DayName, { title, params }: DayFacts): string {
  const parts = day < lastDay(year) ? ['part1', 'part2'] : ['part1'];
  const names = Object.keys(params);
  const second = names.length > 0 ? `, { ${names.join(', ')} }: typeof params` : '';
  const functions = parts.map(
    (part) => `function ${part}(input: Input${second}) {\n  return notSolvedYet(lines(input));\n}\n`,
  );
  return `import { defineDay, lines, notSolvedYet, type Input } from '@aoc/core';
${names.length > 0 ? `\n// The samples may set other values.\nconst params = ${JSON.stringify(params)};\n` : ''}
${functions.join('\n')}
export default defineDay({
  year: ${year},
  day: ${day},
  ${titleLine(title)}
  ${[...(names.length > 0 ? ['params'] : []), ...parts].join(', ')},
});
`;
}

const DAY_TEST = `import { testExamples } from '@aoc/testkit';
import day from '../src/index';

testExamples(day, import.meta.url);
`;

export const HELPERS_FILES = {
  'src/index.ts': `/** An example; put your own here. */
export function last<T>(items: readonly T[]): T {
  return items[items.length - 1];
}
`,
  'test/index.test.ts': `import { last } from '../src/index';

it('gives the last item', () => {
  expect(last([1, 2, 3])).toBe(3);
});
`,
};
