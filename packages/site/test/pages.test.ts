/** Pages of our own, in the shapes that the site's have. */
import { confirmExamples, guessExamples } from '../src/examples';
import { parseHtml } from '../src/html';
import { readPuzzlePage } from '../src/puzzle-page';

const pageOf = (...parts) =>
  readPuzzlePage(
    parseHtml(parts.map((part) => `<article>${part}</article>`).join('')),
    new URL('http://127.0.0.1/'),
  );
const block = (words, text) => `<p>${words}</p><pre><code>${text}</code></pre>`;
const value = (text) => `<code><em>${text}</em></code>`;
const guesses = (...parts) =>
  guessExamples(pageOf(...parts).articles).map(({ text, expected }) => ({ text, ...expected }));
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

it('confirms an example with its parameters, and passes over a redrawing of it that gives the same answer', async () => {
  const { articles } = pageOf(
    `${OWLS}${block('Sorted, the example is:', '4 owls\n3 owls\n')}${block('For example, one alone:', '9 owls\n')}<p>That makes ${value(7)}.</p>`,
  );
  const solve = async (text) => ({
    part1: String(text.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0)),
  });
  expect(await confirmExamples(articles, solve, { nights: 6 })).toEqual([
    { text: '3 owls\n4 owls\n', expected: { part1: '7', params: { nights: 6 } } },
  ]);
});
