import { Input, MAX_INPUT_BYTES } from './input';

const placeOf = (source, character) => {
  const input = new Input(source);
  return input.expected(input.bytes.indexOf(character.charCodeAt(0)), 'something');
};

describe('the normal form', () => {
  it.each([
    ['no final newline', 'a b\nc'],
    ['CRLF', 'a b\r\nc\r\n'],
    ['CR', 'a b\rc\r'],
    ['a byte-order mark', '\ufeffa b\nc\n'],
    ['UTF-16LE', Buffer.from('\ufeffa b\r\nc', 'utf16le')],
    ['UTF-16BE', Buffer.from('\ufeffa b\nc', 'utf16le').swap16()],
    ['blank lines at both ends', '\n \na b\nc\n\t\n\n'],
    ['an indent on later lines only', 'a b\n  c\n'],
    ['a trailing space on the last line', 'a b\nc '],
    ['tabs and no-break spaces', '\u00a0a\tb\u202f\nc'],
    ['fences', '\n```text\n\na b\nc\n```\n'],
  ])('is the same with %s', (_, source) => {
    const input = new Input(source);
    expect([Buffer.from(input.bytes).toString(), input.lineCount]).toEqual(['a b\nc\n', 2]);
  });

  it("finds a space beside a newline on either side of the first megabyte's end", () => {
    for (const line of [3, 2, 1, 0].map((short) => 'a'.repeat(2 ** 20 - short))) {
      expect([new Input(`${line} \nz`).lines, new Input(`${line}\n z`).lines]).toEqual([
        [line, 'z'],
        [line, 'z'],
      ]);
    }
  });

  it.each(['', '\n\n', ' \r\n\t', '\ufeff', '```\n```'])('of %j is empty', (source) => {
    expect(new Input(source).bytes).toHaveLength(0);
  });

  it('keeps a lone fence, and blank lines inside', () => {
    expect(new Input('```\na\n\n\nb').lines).toEqual(['```', 'a', '', '', 'b']);
  });

  it("leaves the caller's bytes alone", () => {
    const bytes = Buffer.from(' a\r\n');
    expect([new Input(bytes).text, bytes.toString()]).toEqual(['a', ' a\r\n']);
  });
});

it('offers its text to a pattern only if it is tidy and small', () => {
  const textOf = (source) => new Input(source).textIf(/^[ab\n]*$/);
  expect(['a\nb', 'a\r\nb\r\n', 'a\nc', 'a \nb'].map(textOf)).toEqual([
    'a\nb\n',
    'a\nb\n',
    undefined,
    undefined,
  ]);
  expect([2 ** 20 - 1, 2 ** 20].map((size) => textOf('a'.repeat(size))?.length)).toEqual([
    2 ** 20,
    undefined,
  ]);
});

it("counts a newline once on either side of the first megabyte's end", () => {
  for (let size = 2 ** 20 - 2; size <= 2 ** 20 + 2; size++) {
    expect(new Input('a'.repeat(size)).lineCount).toBe(1);
    expect(new Input(`${'a'.repeat(size)}\n\nb`).lineCount).toBe(3);
  }
});

it('numbers the records by their lines in the saved file', () => {
  expect(new Input('\n a\n\nb').records).toEqual([
    { text: 'a', line: 2 },
    { text: 'b', line: 4 },
  ]);
});

it('keeps indentation in the verbatim text', () => {
  expect(new Input('\ufeff  a \r\n b\r\n').verbatim).toBe('  a \n b');
});

it('refuses more than 256 MiB', () => {
  expect(() => new Input(new Uint8Array(MAX_INPUT_BYTES + 1))).toThrow('256 MiB');
});

describe('a place', () => {
  it('is counted in the file as saved', () => {
    expect(placeOf('\r\n```\r\n  ab\r\n\t\u00a0é\u00a0😀 X\r\n```', 'X')).toMatchObject({
      line: 4,
      column: 7,
    });
    expect(placeOf(Buffer.from('\ufeffaX', 'utf16le'), 'X')).toMatchObject({ line: 1, column: 2 });
  });

  it('shows only the part of a long line round it', () => {
    const { excerpt, caret, column } = placeOf(`${'a'.repeat(5000)}X${'b'.repeat(5000)}`, 'X').place;
    expect([column, excerpt[caret], excerpt.length < 100]).toEqual([5001, 'X', true]);
  });

  it('lets no control character through', () => {
    const error = placeOf('a\u001b[31m\u202e', '\u001b');
    expect([error.message, error.place.excerpt]).toEqual([
      'expected something, found the character U+001B',
      'a\ufffd[31m\ufffd',
    ]);
  });
});
