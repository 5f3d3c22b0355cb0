import { defineDay, Scanner } from '@aoc/core';
import { Random } from '@aoc/core/generate';
import { DAMAGES } from '../src/damage';
import { answers, referenceAnswers, refusal } from '../src/outcome';
import { defineReference, integer, tooBig } from '../src/reference';
import { ENCODINGS, LAYOUTS, LINE_ENDS, saveAs } from '../src/ways-to-save';

const TEXT = 'ab 12\n\ncd 345\nef 6\n';
const day = defineDay({
  day: 1,
  title: '',
  parse: (input) => new Scanner(input).integer(),
  part1: (value) => value,
  part2: (value) => -value,
});

// A way of saving or a damage that changed nothing would let its property pass for no reason.
it('saves a text differently in each way', () => {
  const ways = [
    ...Object.keys(LAYOUTS).map((layout) => [[layout], 'LF', 'UTF-8']),
    ...Object.keys(LINE_ENDS).flatMap((lineEnd) =>
      Object.keys(ENCODINGS).map((encoding) => [[], lineEnd, encoding]),
    ),
  ];
  expect(new Set(ways.map((way) => saveAs(TEXT, ...way).toString('hex'))).size).toBe(ways.length);
});

it.each(Object.keys(DAMAGES))('changes a text by the damage: %s', (name) => {
  expect([1, 2, 3, 4, 5].some((seed) => DAMAGES[name](TEXT, new Random(seed)) !== TEXT)).toBe(true);
});

it('puts answers and refusals into words', () => {
  expect([answers(day, '4'), refusal(day, '\nx')]).toEqual([
    ['4', '-4'],
    '2:1: expected a number, found "x"',
  ]);
  expect(() => refusal(day, '4')).toThrow('accepted');
});

it("tells a reference's answer from its refusal and from its giving up", () => {
  const reference = defineReference({
    parse: ([line]) => integer(line),
    part1: (value) => value,
    part2: tooBig,
  });
  expect([' 4 \r\n', 'x', '9007199254740992'].map((text) => referenceAnswers(day, reference, text))).toEqual([
    ['4', 'too big'],
    'malformed',
    'malformed',
  ]);
});
