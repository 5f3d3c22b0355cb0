import { lastDay, packageName, type PuzzleDate } from '../date';

/** The files of a new day, by their path within its package. */
export function dayFiles(date: PuzzleDate, title: string): Record<string, string> {
  const name = packageName(date);
  const hasPart2 = date.day < lastDay(date.year);
  const manifest = {
    name: `@aoc/${name}`,
    version: '0.0.0',
    private: true,
    type: 'module',
    exports: { '.': './src/index.ts', './*': './src/*.ts' },
    nx: { name },
    dependencies: { '@aoc/core': '*' },
    devDependencies: { '@aoc/testkit': '*' },
  };
  return {
    'package.json': JSON.stringify(manifest, null, 2),
    'tsconfig.json': '{ "extends": "../../tsconfig.base.json" }\n',
    'README.md': readme(date, title),
    'src/index.ts': solver(date, title, hasPart2),
    'src/index.test.ts': TEST,
    'samples/sample.txt': 'Replace this line with an example.\n',
    'samples/sample.json': '{}\n',
  };
}

function solver({ year, day }: PuzzleDate, title: string, hasPart2: boolean): string {
  const part = (name: string): string => `function ${name}(lines: string[]): Answer {
  return notSolvedYet(lines);
}
`;
  return `import { defineDay, notSolvedYet, type Answer, type Input } from '@aoc/core';

// \`input.lines\` and \`input.text\` have each line trimmed; \`input.verbatim\` keeps every space.
function parse(input: Input): string[] {
  return input.lines;
}

${part('part1')}
${hasPart2 ? part('part2') : ''}
export default defineDay({
  year: ${year},
  day: ${day},
  title: ${JSON.stringify(title)},
  parse,
  part1,${hasPart2 ? '\n  part2,' : ''}
});
`;
}

const TEST = `import { testSamples } from '@aoc/testkit';
import day from './index';

testSamples(day, import.meta.url);
`;

function readme(date: PuzzleDate, title: string): string {
  const name = packageName(date);
  return `# Day ${date.day}${title === '' ? '' : `: ${title}`}

1. Write the solution in \`src/index.ts\`.
2. Paste an example into \`samples/sample.txt\` and its answers into \`samples/sample.json\`, as
   \`{ "part1": "12", "part2": "34" }\`. Each such pair of files is a test: \`npx nx run ${name}:test\`.
3. Save your input as \`inputs/${date.year}/day${name.slice(-2)}/input.txt\` and run \`npx nx run ${name}:solve\`.
`;
}
