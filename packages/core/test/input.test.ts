import fc from 'fast-check';
import { recordLines } from '../src/workbench/explain';
import { check } from './check';
import { Input, MAX_INPUT_BYTES } from '../src/index';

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
    ['zero-width spaces', '\u200ba \ufeffb\u200b \nc'],
    ['a closing Ctrl-Z', 'a b\r\nc\r\n\x1a'],
    ["the puzzle's heading", '--- Day 7: A Title ---\n\na b\nc'],
    ['fences', '\n```text\n\na b\nc\n```\n'],
  ])('is the same with %s', (_, source) => {
    const input = new Input(source);
    expect([Buffer.from(input.bytes).toString(), input.lineCount]).toEqual(['a b\nc\n', 2]);
  });

  it('is that of a plain model, on any mix of blanks and line ends', () => {
    const pieces = fc.constantFrom(
      'a',
      'bcdef',
      'é',
      ' ',
      '    ',
      '\t',
      '\u00a0',
      '\u200b',
      '\n',
      '\r',
      '\r\n',
    );
    check(fc.array(pieces, { maxLength: 30 }), (parts) => {
      const lines = parts
        .join('')
        .split(/\r\n|\r|\n/)
        .map((line) => line.replaceAll('\u200b', '').replace(/\s/g, ' ').trim());
      expect(new Input(parts.join('')).trimmedLines.join('\n')).toBe(lines.join('\n').trim());
    });
  });

  it.each(['', '\n\n', ' \r\n\t', '\ufeff', '```\n```'])('of %j is empty', (source) => {
    expect(new Input(source).bytes).toHaveLength(0);
  });

  it('keeps a lone fence, and blank lines inside', () => {
    expect(new Input('```\na\n\n\nb').lines).toEqual(['```', 'a', '', '', 'b']);
  });

  it("leaves the caller's bytes alone", () => {
    const bytes = Buffer.from(' a\r\n');
    expect([new Input(bytes).text, bytes.toString()]).toEqual([' a', ' a\r\n']);
  });
});

it('numbers the records by their lines in the saved file', () => {
  expect(recordLines(new Input('\n a\n\nb'))).toEqual([2, 4]);
  expect(new Input('\n a\n\nb').records).toEqual([
    { text: 'a', line: 2 },
    { text: 'b', line: 4 },
  ]);
});

it('keeps indentation in the verbatim text', () => {
  expect(new Input('\ufeff  a \r\n b\r\n').verbatim).toBe('  a \n b');
});

it('refuses more than 256 MiB, or half that in UTF-16', () => {
  expect(() => new Input(new Uint8Array(MAX_INPUT_BYTES + 1))).toThrow('256 MiB');
  expect(() => new Input(new Uint8Array(2 ** 27 + 2).fill(0xff, 0, 1).fill(0xfe, 1, 2))).toThrow(
    '128 MiB for UTF-16',
  );
});

describe('a place', () => {
  it('is counted in the file as saved', () => {
    expect(placeOf('\r\n```\r\n  ab\r\n\t\u00a0é\u00a0😀 X\r\n```', 'X')).toMatchObject({
      line: 4,
      column: 7,
    });
    expect(placeOf(Buffer.from('\ufeffaX', 'utf16le'), 'X')).toMatchObject({ line: 1, column: 2 });
  });

  it('counts invisible characters and a heading too', () => {
    expect(placeOf('--- Day 1: A ---\n\u200b a\u200bX', 'X')).toMatchObject({ line: 2, column: 5 });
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
