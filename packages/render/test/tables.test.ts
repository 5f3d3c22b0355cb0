import { inOrder } from '../src/viewer/order';
import { search } from '../src/viewer/search';

describe('sorting', () => {
  const NUMBERS = [
    '-10.5',
    '-9.75',
    '-9',
    '-0.5',
    '0',
    '1/3',
    '0.5',
    '+2',
    '7/2',
    '9007199254740992',
    '9007199254740993',
  ];
  const TEXTS = ['missed', 'row 9', 'row 10'];
  const mixed = ['', ...TEXTS.toReversed(), ...NUMBERS.toSorted()];

  it('puts numbers by their exact value, then text, then blanks', () => {
    expect(inOrder(mixed, String, 1)).toEqual([...NUMBERS, ...TEXTS, '']);
  });

  it('keeps blanks last when it falls', () => {
    expect(inOrder(mixed, String, -1)).toEqual([...NUMBERS.toReversed(), ...TEXTS.toReversed(), '']);
  });
});

describe('searching', () => {
  const INPUT = ['', 'Card  1: 5 | 5', 'Card  1: 5 | 55', 'Card 1', ...Array(8).fill('.'), 'last'];
  const ROWS = [
    { text: '2 one point', lines: [2] },
    { text: '3 no points', lines: [3] },
    { text: '13 two points', lines: [13, 3] },
  ];
  const found = (query) =>
    search(query, ROWS, INPUT).isFound.flatMap((isFound, row) => (isFound ? [row] : []));

  it.each([
    ['nothing', ' ', [0, 1, 2]],
    ['a line, and not a longer one', 'Card  1: 5 | 5', [0]],
    ['a line with other spaces', ' card 1:\t5 | 55 ', [1, 2]],
    ['a line that has no row', 'Card 1', []],
    ['a line number', 'line 2', [0]],
    ['a line number that begins another', 'line 1', []],
    ['text in the cells', 'Points', [1, 2]],
    ['a part of a line', '| 55', [1, 2]],
  ])('for %s', (_, query, rows) => expect(found(query)).toEqual(rows));

  it('names the line that has no row', () => {
    expect(search('Card 1', ROWS, INPUT).line).toBe(4);
  });
});
