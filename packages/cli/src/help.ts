import type { Context } from '../context';
import { Exit } from '../exit';

const OVERVIEW = `aoc: an exact solver and workbench for Advent of Code 2023

  aoc solve input.txt                            both answers; the day is recognised
  aoc explain 7 input.txt                        how they come about
  aoc diagnose 1 input.txt -- python3 day1.py    the smallest input that breaks your program
  aoc generate 7 --seed 3 > input.txt            an input like a real one
  aoc verify                                     check the code against known answers
  aoc bench 12 17                                time some days
  aoc fetch 7                                    get your input and the puzzle from the site
  aoc submit 7 --part 1                          send an answer
  aoc status                                     your calendar

A day is 7, 07 or day07. Every command takes --year (default: AOC_YEAR, else 2023).
"aoc <command> --help" lists a command's options, and "aoc --version" gives the version.

Exit codes: 0 done, 1 a check failed, 2 wrong usage, 3 input error, 4 no answer, 5 site or network, 70 a bug.
`;

const INPUT_OPTIONS = `  --input file       the same as naming the file; - is standard input
  --sample           use the day's sample
  --part 1|2         only this part
  --set name=value   change one of the day's parameters; may be repeated`;

const PAGES: Readonly<Record<string, string>> = {
  solve: `aoc solve [day] [file | -]

Solves the file, or piped input, or inputs/<year>/dayNN/input.txt, or else the day's sample.

${INPUT_OPTIONS}
  --all              every day of the year
  --watch            solve again when the source or the input changes
  --json             the result as JSON

  aoc solve input.txt
  aoc solve 11 --set expansion=100
  aoc generate 7 | aoc solve --json
`,
  explain: `aoc explain [day] [file | -]

Shows how each answer comes about. It finds its input as "aoc solve" does.

${INPUT_OPTIONS}
  --full             cut nothing short
  --html out.html    write one self-contained page, with pictures
  --json             the explanation as JSON

  aoc explain 10 input.txt --html maze.html
  aoc explain 1 --part 2 --full | less
`,
  diagnose: `aoc diagnose <day> [file] -- <program and arguments>

Finds the smallest input on which your program is wrong. The program gets each input on standard input,
and as a path in place of {}. With no file, or if it is right on yours, generated inputs are tried.

  --part 1|2         only this part
  --file-name name   for a program that opens this name by itself; your own file is not touched
  --answer regex     where the answer is in the output: one group, or one for each part
  --reveal           also show the right answer to your own input
  --tricky           also try inputs that go beyond what real ones do
  --keep-size        try only inputs of the size that all real ones have
  --timeout s        seconds for one run (15)
  --time-limit s     seconds for the whole search (120)
  --json             the result as JSON

  aoc diagnose 1 input.txt --part 2 -- python3 day1.py
  aoc diagnose 7 -- ./day7 {}
  aoc diagnose 3 input.txt --file-name input.txt -- node day3.js
`,
  verify: `aoc verify [folder]

Checks every dayNN/name.txt against the answers in dayNN/name.json; by default, in the year's inputs.

  --day n            only this day
  --json             the result as JSON

  aoc verify
  aoc verify cases --day 7
`,
  generate: `aoc generate <day>

Prints an input with the size, shape and hidden structure of a real one.

  --seed n           the same seed gives the same bytes (1)
  --scale x          multiplies the size, from about 0.01 to 100 (1)
  --tricky           a small input without the hidden structure, full of traps

  aoc generate 17 --scale 10 > large.txt
  aoc generate 8 --tricky --seed 5
`,
  bench: `aoc bench [day]...

Times parsing and both parts, warm and cold, on your inputs or else on generated ones.

  --inputs folder    time this folder of cases
  --save file        keep the result
  --compare file     show the change from a kept result
  --json             the result as JSON

  aoc bench 17 --save before.json
  aoc bench 17 --compare before.json
`,
  fetch: `aoc fetch [day]

Stores your input, the puzzle, its examples and your accepted answers. With no day during an event: today's.
Your session token comes from AOC_SESSION, ADVENT_OF_CODE_SESSION, ~/.config/aocd/token or ~/.adventofcode.session.

  --all              every day of the year that is open
  --wait             count down to the unlock
  --force            fetch again; an input that differs is kept as a backup

  aoc fetch 7
  aoc fetch --wait
`,
  submit: `aoc submit [day] --part 1|2 [answer]

Sends the answer; or solves your own input and asks first. What is known to be wrong is not sent.

  --yes              do not ask
  --wait             sit out a cooldown

  aoc submit 7 --part 1
  aoc submit 7 --part 2 123456 --wait
`,
  status: `aoc status

The year's calendar: inputs, stars, and whether the code still gives the accepted answers. Offline.

  --json             the calendar as JSON

  aoc status --year 2024
`,
};

export async function run([command]: readonly string[], context: Context): Promise<Exit> {
  context.out.write(Object.hasOwn(PAGES, command) ? PAGES[command] : OVERVIEW);
  return Exit.Done;
}
