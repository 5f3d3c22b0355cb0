import { alignColumns } from '@aoc/render/terminal/columns';
import { USAGE, type Option, type Usage } from './usage';

const indented = (lines: readonly string[]): string => lines.map((line) => `  ${line}`).join('\n');

export function overview(): string {
  const commands = Object.values<Usage>(USAGE).map((usage) => [usage['x-examples'][0], usage['x-summary']]);
  return `aoc: an exact solver and workbench for Advent of Code 2023

${indented(alignColumns(commands, 'll'))}

A day is 7, 07, day07 or a package's name, such as 2024-day03 or day07-mine.
Every command takes --year (default: AOC_YEAR, else 2023).
"aoc <command> --help" lists a command's options, and "aoc --version" gives the version.

Exit codes: 0 done, 1 a check failed, 2 wrong usage, 3 input error, 4 no answer, 5 site or network, 70 a bug.
`;
}

function spelling(name: string, { 'x-value': value, 'x-optional-value': optional }: Option): string {
  return `--${name}${value ? ` ${value}` : optional ? `[=${optional}]` : ''}`;
}

export function helpPage({ title, description, properties, 'x-examples': examples }: Usage): string {
  const options = Object.entries(properties).map(([name, option]) => [
    spelling(name, option),
    option.description,
  ]);
  const sections = [title, description, indented(alignColumns(options, 'll')), indented(examples)];
  return `${sections.filter((section) => section !== '').join('\n\n')}\n`;
}
