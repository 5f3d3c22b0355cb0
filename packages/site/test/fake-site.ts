/** A stand-in for the site on loopback, with a puzzle of its own. */
import { createServer } from 'node:http';

export const TOKEN = 'f00dfeed0123456789abcdef';
export const INPUT = '10\r\n20\r\n30';
export const ANSWERS = ['60', '6000'];
/** The same account's token of the next month. */
export const RENEWED_TOKEN = 'beadfeed0123456789abcdef';
export const OTHER_TOKEN = 'cafefeed0123456789abcdef';

const page = (main, user = 'someone') =>
  `<!DOCTYPE html><html><body><header>${user}</header><main>${main}</main></body></html>`;
export const verdictPage = (text) => page(`<article><p>${text}</p></article>`);

const PARTS = [
  `<article><h2>--- Day 1: Pebbles ---</h2><p>Count the <em>pebbles</em> in <a href="/heaps">heaps</a> &lt;b&gt;. For example:</p>
<pre><code>2\n3\n4\n</code></pre><p>Drawn out:</p><pre><code>oo --&gt; <em>ooo</em>\n</code></pre><p>That makes <code><em>9</em></code>.</p></article>`,
  `<article><h2>--- Part Two ---</h2><p>Multiply instead, to get <code><em>24</em></code>.</p></article>`,
];

export async function startFakeSite() {
  const site = {
    url: '',
    requests: [],
    input: INPUT,
    answers: ANSWERS,
    solved: 0,
    /** A second account. The three keys above are the first one's. */
    other: { input: '40\n50\n', answers: ['90', '2000'], solved: 0 },
    /** The members of leaderboard 42, which only the first account may see. */
    members: {},
    locked: false,
    /** Whether the form for part 2 shows, as on the last day once all other stars are won. It takes any answer. */
    offersLastStar: false,
    penalty: 'Please wait one minute before trying again.',
    /** Takes the next request in place of the usual behaviour. */
    next: undefined,
    posts: () => site.requests.filter(({ method }) => method === 'POST'),
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };

  const footer = (account) =>
    account.solved === 2
      ? '<p>Both parts of this puzzle are complete!</p>'
      : site.offersLastStar
        ? '<form><input type="hidden" name="level" value="2"></form>'
        : '';

  function reply({ url, headers }, form) {
    const accounts = { [TOKEN]: site, [RENEWED_TOKEN]: site, [OTHER_TOKEN]: site.other };
    const account = accounts[headers.cookie.replace('session=', '')];
    if (url.includes('/leaderboard/'))
      return account === site && url.endsWith('/private/view/42.json')
        ? [200, JSON.stringify({ event: url.split('/')[1], owner_id: 42, members: site.members })]
        : [302, ''];
    if (site.locked) return [404, "Please don't repeatedly request this endpoint before it unlocks!"];
    if (url.endsWith('/input'))
      return account ? [200, account.input] : [400, 'Puzzle inputs differ by user.  Please log in.'];
    if (!account) return [200, page(PARTS[0], '<a href="/auth">[Log In]</a>')];
    if (!url.endsWith('/answer')) {
      const accepted = (index) =>
        index < account.solved ? `<p>Your puzzle answer was <code>${account.answers[index]}</code>.</p>` : '';
      return [
        200,
        page(
          PARTS.slice(0, account.solved + 1)
            .map((part, index) => part + accepted(index))
            .join('') + footer(account),
        ),
      ];
    }
    if (Number(form.level) !== account.solved + 1)
      return [200, verdictPage("You don't seem to be solving the right level.")];
    if (site.offersLastStar) return [200, verdictPage(`Congratulations on star ${++account.solved}.`)];
    const off = Number(form.answer) - Number(account.answers[account.solved]);
    if (off !== 0)
      return [
        200,
        verdictPage(
          `That's not the right answer; your answer is too ${off > 0 ? 'high' : 'low'}. ${site.penalty}`,
        ),
      ];
    account.solved++;
    return [200, verdictPage("That's the right answer!")];
  }

  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams((await request.toArray()).join('')));
    const { method, url, headers } = request;
    site.requests.push({ method, url, headers, form });
    const { next } = site;
    site.next = undefined;
    if (next) return next(response, request);
    const [status, body] = reply(request, form);
    response.writeHead(status).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.url = `http://127.0.0.1:${server.address().port}`;
  return site;
}
