import type { Random } from '@aoc/core/generate';

type Damage = (text: string, random: Random) => string;

const STRAY_CHARACTERS = '0123456789 \n\t-+,.:;#?|=<>~@%&*(){}/\\^aAbeEfFjJlLoOrRsSvxzZ\0\u001b\u00e9\u2212';

/** Inputs in the forms of various days, and things that are no input at all. */
const FOREIGN_TEXTS = [
  'abone2x\n4four\n',
  'Game 1: 2 red, 5 blue; 1 green\n',
  'Card 1: 4 8 | 8 15 16\n',
  'Time: 9\nDistance: 14\n',
  'A2A2A 17\n77K7Q 3\n',
  '3 6 9\n1 4 9\n',
  '..#\n#..\n',
  '.S.\n.#.\n...\n',
  '123\n456\n',
  '??#. 1,1\n',
  'ab=4,c-\n',
  '0,0,1~0,2,1\n',
  'ab: cd ef\n',
  '<!DOCTYPE html>\n<html></html>\n',
];

function replaceOne(replacement: (old: string, text: string, random: Random) => string): Damage {
  return (text, random) => {
    const at = random.integer(0, text.length - 1);
    return text.slice(0, at) + replacement(text.charAt(at), text, random) + text.slice(at + 1);
  };
}

function editLines(edit: (lines: string[], a: number, b: number) => void): Damage {
  return (text, random) => {
    const lines = text.split('\n');
    edit(lines, random.integer(0, lines.length - 1), random.integer(0, lines.length - 1));
    return lines.join('\n');
  };
}

export const DAMAGES: Readonly<Record<string, Damage>> = {
  'a byte changed': replaceOne((_old, _text, random) => random.pick(STRAY_CHARACTERS)),
  'a byte changed to one from elsewhere': replaceOne((_old, text, random) => random.pick(text || ' ')),
  'a byte added': replaceOne((old, _text, random) => random.pick(STRAY_CHARACTERS) + old),
  'a byte dropped': replaceOne(() => ''),
  'a byte doubled': replaceOne((old) => old + old),
  'lines swapped': editLines((lines, a, b) => ([lines[a], lines[b]] = [lines[b], lines[a]])),
  'a line dropped': editLines((lines, a) => lines.splice(a, 1)),
  'a line repeated': editLines((lines, a, b) => lines.splice(b, 0, lines[a])),
  'cut short': (text, random) => text.slice(0, random.integer(0, text.length)),
  "another day's": (_text, random) => random.pick(FOREIGN_TEXTS),
};
