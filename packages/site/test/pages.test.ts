/** Pages of our own, in the shapes that the site's have. */
import { confirmExamples } from '../src/examples/confirm';
import { guessExamples } from '../src/examples/guess';
import { parseHtml } from '../src/html';
import { readPuzzlePage } from '../src/puzzle-page';

const pageOf = (...parts) =>
  readPuzzlePage(
    parseHtml(parts.map((part) => `<article>${part}</article>`).join('')),
    new URL('http://127.0.0.1/'),
  );
const block = (words, text) => `<p>${words}</p><pre><code>${text}</code></pre>`;
const value = (text) => `<code><em>${text}</em></code>`;
const list = (words, ...items) =>
  `<p>${words}</p><ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
/** In these pages, backticks stand for code. */
const guessesFor = (input, ...parts) =>
  guessExamples(
    pageOf(...parts.map((part) => part.replace(/`(.*?)`/g, '<code>$1</code>'))).articles,
    Buffer.from(input),
  ).map(({ text, expected }) => ({ text, ...expected }));
const guesses = (...parts) => guessesFor('81 owls\n5 larks\n640 owls\n', ...parts);
const OWLS = block('For example:', '3 owls\n4 owls\n');

it('keeps part 2 where tags are misnested', () => {
  const { markdown } = pageOf(
    '<p>Some <em><code>owls</em></code> and <span>larks.</p>',
    '<h2>--- Part Two ---</h2><p>More.</p>',
  );
  expect(markdown).toContain('## Part Two\n\nMore.');
});

it('puts the emphasis within inline code round it', () => {
  expect(pageOf('<p>So <code>3 * <em>4</em> = <em>12</em></code>, or <code>a`b</code>.</p>').markdown).toBe(
    'So `3 * `**`4`**`  =  `**`12`**, or ``a`b``.\n',
  );
});

describe('a guess', () => {
  it('is not a word or number that the closing question stresses', () => {
    const question = `<p>Find ${value('HOOT')} in your list. <em>How many are there after <em>2020</em> nights?</em></p>`;
    expect(guesses(`${OWLS}<p>That makes ${value(7)}.</p>${question}`)).toEqual([
      { text: '3 owls\n4 owls\n', part1: '7', guessed: true },
    ]);
  });

  it('is not a number that the question names, or a part of a word', () => {
    const after = `<p>That makes ${value(7)}, in <code>ho<em>ot</em></code>s.</p><p>Really there are ${value(64)} nights.</p>`;
    expect(guesses(`${OWLS}${after}<p>How many after 64 nights?</p>`)[0].part1).toBe('7');
  });

  it('goes with its own example where several are announced', () => {
    const part1 = `${OWLS}<p>This example has ${value(7)}.</p>${block(`Here is a larger example, which has ${value(30)}:`, '10 owls\n20 owls\n')}<p>How many?</p>`;
    expect(guesses(part1, `<p>In the example above, that is ${value(200)}.</p><p>And now?</p>`)).toEqual([
      { text: '3 owls\n4 owls\n', part1: '7', guessed: true },
      { text: '10 owls\n20 owls\n', part1: '30', part2: '200', guessed: true },
    ]);
  });

  it('takes no diagram for an example', () => {
    const part2 = `${block('For example, they could sit like this:', '(o,o) --> ^^^\n')}<p>That makes ${value(12)}.</p><p>And now?</p>`;
    expect(guesses(`${OWLS}<p>How many?</p>`, part2)).toEqual([
      { text: '3 owls\n4 owls\n', part2: '12', guessed: true },
    ]);
  });

  it('is not made for a part that works through no example', () => {
    expect(
      guesses(`${OWLS}<p>How many?</p>`, `<p>Now wait ${value(1000)} nights.</p><p>How many then?</p>`),
    ).toEqual([{ text: '3 owls\n4 owls\n' }]);
  });
});

describe('an example looks like the input', () => {
  const textsFor = (input, page) => guessesFor(input, page).map(({ text }) => text);
  const CODES = '17,4,-220,9,0,31,31,8,1005,63,2\n';

  it('so a diagram or a sum is passed over, whatever brings it', () => {
    const page = block('For example:', 'O--O\n|  |\n') + '<p>For example, given `8`, it is `8 + -3 = 5`.</p>';
    expect(textsFor(CODES, page)).toEqual([]);
    expect(textsFor(CODES, page + block('Try this:', '1,2,-3\n'))).toEqual(['1,2,-3\n']);
  });

  it('so a map with marks on it is passed over', () => {
    const maps =
      block('For example, the path:', '#.....\n.o...#\n......\n') + block('The field:', '#.\n..\n.#\n');
    expect(textsFor('#..#.\n..##.\n.#..#\n', maps)).toEqual(['#.\n..\n.#\n']);
  });

  it('so a series of states is not one', () => {
    expect(textsFor('#..#.\n..##.\n.#..#\n', block('For example:', '#.\n..\n\n.#\n..\n'))).toEqual([]);
  });

  it('so one of its sections is not enough', () => {
    const page = block('For example:', 'a>b\nb>c\n') + block('All together:', 'a>b\n\nab\n');
    expect(textsFor('x>y\ny>z\n\nxyz\n', page)).toEqual(['a>b\n\nab\n']);
  });

  it('though the page has spaces for tabs, breaks a long line, or lists its lines in a sentence', () => {
    expect(textsFor('1\t20\n3\t40\n5\t6\n', block('For example:', '7 8\n9 1\n'))).toEqual(['7 8\n9 1\n']);
    expect(textsFor(CODES, block('For example:', '1,2,\n3,4\n'))).toEqual(['1,2,3,4\n']);
    expect(textsFor('50\n61\n7\n', '<p>Suppose the nests hold `12`, `3`, and `40` eggs.</p>')).toEqual([
      '12\n3\n40\n',
    ]);
  });

  it('and where that is one number, it is the one that the page supposes', () => {
    const page =
      '<p>There are `90` nests. For example, if your key were `6`, nest `2` would be empty.</p><p>So the count is `14`.</p><p>How many?</p>';
    expect(guessesFor('5150\n', page)).toEqual([{ text: '6\n', part1: '14', guessed: true }]);
  });
});

describe('a list of examples', () => {
  const answersFor = (...parts) =>
    guessesFor('u3d14u2d9u11u4d2d8u30\n', ...parts).map(({ text, part1, part2 }) => [
      text.trim(),
      part1,
      part2,
    ]);

  it('gives each its own answer, and none from an aside or a reason', () => {
    const part1 = list(
      'For example:',
      '`u2d1` and `d1u2` both end at `1` (`2` - `1`).',
      '`u5` climbs `5` rungs and ends at `4`, because `1` is broken.',
      '`d7` ends at `3 - 10 = -7`: there are `9` rungs below.',
    );
    expect(
      answersFor(part1, list('More examples:', `\`u5\` now takes ${value(8)} of the \`10\` steps.`)),
    ).toEqual([
      ['u2d1', '1', undefined],
      ['d1u2', '1', undefined],
      ['u5', '4', '8'],
      ['d7', '-7', undefined],
    ]);
  });

  it('may follow the question, and gives no answer where it names two', () => {
    const page = `<p>Where does it end?</p>${list('For example:', '`u2d1` ends at `1` if it is dry, or `0` if not.')}`;
    expect(answersFor(page)).toEqual([['u2d1', undefined, undefined]]);
  });

  it('is not a list of rules, or of the steps of one example', () => {
    const items = ['`u2` goes up `2`.', '`d3` goes down `3`.'];
    expect(
      answersFor(list('The moves are:', ...items) + list('For example, start at the top:', ...items)),
    ).toEqual([]);
  });

  it('may have a block in each item, and line breaks in its code', () => {
    const items = [
      `<p>Height ${value(3)}:</p><pre><code>u4d1</code></pre>`,
      `<p>Height ${value(9)}:</p><pre><code>u9</code></pre>`,
    ];
    expect(answersFor(list('Here are some examples:', ...items))).toEqual([
      ['u4d1', '3', undefined],
      ['u9', '9', undefined],
    ]);
    expect(guessesFor('u1,d2\nd3,u4\n', list('For example:', '`u5,d1<br>d2,u2` meet at `6`.'))).toEqual([
      { text: 'u5,d1\nd2,u2\n', part1: '6', guessed: true },
    ]);
  });
});

it('confirms an example with its parameters, and passes over a redrawing of it that gives the same answer', async () => {
  const { articles } = pageOf(
    `${OWLS}${block('Sorted, the example is:', '4 owls\n3 owls\n')}${block('For example, one alone:', '9 owls\n')}<p>That makes ${value(7)}.</p>`,
  );
  const solve = async (text) => ({
    part1: String(text.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0)),
  });
  expect(await confirmExamples(articles, solve, { nights: 6 })).toEqual([
    { text: '3 owls\n4 owls\n', part: 1, expected: { part1: '7', params: { nights: 6 } } },
  ]);
});
