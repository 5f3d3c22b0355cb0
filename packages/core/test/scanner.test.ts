import { alphabet, Byte, Grid, Input, Names, readLines, Scanner, ValueSet } from '../src/index';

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

it("reads a run of an alphabet's characters as typed, and needs one at least", () => {
  const TURNS = alphabet('LR', 'a turn');
  expect(scan('LrRx').symbols(TURNS)).toBe('LrR');
  expect(() => scan('xL').symbols(TURNS)).toThrow('expected a turn, found "xL"');
});

it('tells the line of the saved file, also after going back', () => {
  const text = '\r\n```\r\n1\r\n\r\n2\r\n3\r\n```';
  expect(readLines(new Input(text), (line) => (line.integer(), line.line))).toEqual([3, 5, 6]);
  const back = scan(text);
  expect([3, 0].map((at) => ((back.at = at), back.line))).toEqual([5, 3]);
});

it('gives the place of a marked token, or of a tile, for a later error', () => {
  const line = scan('  1   22');
  line.integer();
  const second = line.mark();
  line.integer();
  expect(line.expected('less', second)).toMatchObject({ column: 7, message: 'expected less, found "22"' });
  const input = new Input('\n  ..\n  .S');
  expect(input.expected(input.offsetOf(Grid.of(input, '.S').find('S')), '')).toMatchObject({
    line: 3,
    column: 4,
  });
});

it('reads the right name after a character of several bytes', () => {
  const line = scan('é ab');
  line.at = 2;
  expect(line.name()).toBe('ab');
});

it('reads a grid with listed tiles alike from an input and from its text', () => {
  const outcome = (source) => {
    try {
      return Grid.of(source, '.Sab').rows();
    } catch ({ message, line, column }) {
      return [message, line, column];
    }
  };
  for (const text of ['.s\nAb', ' .S \n\tab', '..\n.\n...', '..\n\n....', '.x\n..', '.é\n...', '. .\n...'])
    expect(outcome(new Input(text))).toEqual(outcome(text));
  expect(outcome('.\t.')[0]).toMatch(/found a space$/);
  expect(outcome(new Input('.s\nAb'))).toEqual(['.S', 'ab']);
});

it('lets a grid with listed tiles be searched, changed, copied and compared like any other', () => {
  const [listed, plain] = [Grid.of(new Input('^]\n-\\'), '^]-\\'), Grid.of('^]\n-\\')];
  expect([listed.findAll('^]'), listed.findAll(''), listed.findAll('-')]).toEqual([[], [], [{ x: 0, y: 1 }]]);
  expect(new ValueSet([listed, plain, listed.copy()]).size).toBe(1);
  expect(listed).toEqual(plain);
  expect(listed).not.toEqual(Grid.of('ab\ncd'));
  listed.set({ x: 1, y: 0 }, '█');
  expect(listed.rows()).toEqual(['^█', '-\\']);
  const flat = Grid.of(new Input('ab'), 'ab');
  flat.cells[flat.index(0, 0)] = 98;
  expect([flat.rows(), flat.findAll('b').length]).toEqual([['bb'], 2]);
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
