import { Byte, Input, Names, Scanner } from '../src/index';

const scan = (text) => new Scanner(new Input(text));

it('reads a line the way it is written', () => {
  const line = scan('CARD  12 : -7\n\n\nab3');
  line.keyword('Card');
  expect(line.integer()).toBe(12);
  line.expect(Byte.Colon);
  expect(line.signedInteger()).toBe(-7);
  line.endLine();
  expect(line.input.slice(line.skipName('a name'), line.at)).toBe('ab3');
  line.endLine();
  expect(line.atEnd()).toBe(true);
});

it('takes 2^53 - 1, and names that limit for anything larger', () => {
  expect(scan('0009007199254740991').integer()).toBe(2 ** 53 - 1);
  for (const text of ['9007199254740992', '9'.repeat(400)])
    expect(() => scan(text).integer()).toThrow('2^53 - 1');
});

it('reads -0 as 0, and no sign without a digit', () => {
  expect(scan('-0').signedInteger()).toBe(0);
  expect(() => scan('- 1').signedInteger()).toThrow('expected a digit, found a space');
});

it('takes a keyword only as a whole word', () => {
  expect(() => scan('Cards').keyword('Card')).toThrow('expected "Card", found "Cards"');
});

it('gives each distinct name one id, however many and long they are', () => {
  const words = Array.from({ length: 3000 }, (_, index) => index.toString(36).repeat(1 + (index % 4)));
  const line = scan([...words, ...words].join(' '));
  const names = new Names(line.input, 1);
  const distinct = [...new Set(words)];
  for (const word of [...words, ...words])
    expect(distinct[names.intern(line.skipName('a name'), line.at)]).toBe(word);
  expect([names.size, names.find(distinct[2003]), names.text(2003), names.find('Absent')]).toEqual([
    distinct.length,
    2003,
    distinct[2003],
    -1,
  ]);
});
