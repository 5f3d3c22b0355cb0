import { createServer } from 'node:http';
import { userAgent } from '../src/user-agent';
import { Site } from '../src/index';
import { stressedIn } from '../src/passage';
import { INPUT, startFakeSite, TOKEN, verdictPage } from './fake-site';

const DATE = { year: 2023, day: 7 };
let fake;

beforeEach(async () => (fake = await startFakeSite()));
afterEach(() => fake.stop());

const connect = (env = {}, value = TOKEN, throttle = async () => undefined) =>
  new Site({
    env: { AOC_URL: fake.url, ...env },
    token: { value, source: 'AOC_SESSION' },
    manifest: { version: '1.2.3' },
    throttle,
  });
const nextReply = (status, body, headers) =>
  (fake.next = (response) => response.writeHead(status, headers).end(body));
const RENEW = /may have expired[^]*"session" cookie[^]*AOC_SESSION/;

it('fetches an input byte for byte, names itself, and waits its turn', async () => {
  const gaps = [];
  const input = await connect({ AOC_CONTACT: 'me@example.org\r\nX: y' }, TOKEN, async (gap) =>
    gaps.push(gap),
  ).input(DATE);
  expect([input.toString(), gaps]).toEqual([INPUT, [1000]]);
  expect(fake.requests).toMatchObject([
    { url: '/2023/day/7/input', headers: { 'user-agent': 'aoc-workbench/1.2.3 (me@example.org  X: y)' } },
  ]);
});

it.each([
  [400, 'Puzzle inputs differ by user.  Please log in', RENEW],
  [500, 'Internal Server Error', RENEW],
  [404, "Please don't repeatedly request this endpoint", 'not unlocked it yet'],
  [503, '<h1>Down for a moment</h1>', 'status 503: "Down for a moment"'],
  [200, 'Puzzle inputs differ by user.  Please log in', RENEW],
  [200, '<!DOCTYPE html><html>Hotel wifi</html>', 'something other than an input'],
  [200, '<h1>Bad gateway</h1>', 'something other than an input'],
  [200, '', 'something other than an input'],
])('takes no input from status %i with %j', async (status, body, message) => {
  nextReply(status, body);
  await expect(connect().input(DATE)).rejects.toThrow(message);
});

it('shows what the site said with a 403, and does not blame the token', async () => {
  const site = connect();
  for (const ask of [
    () => site.input(DATE),
    () => site.puzzle(DATE),
    () => site.answer(DATE, 1, '5'),
    () => site.leaderboard(2023, '1'),
  ]) {
    nextReply(403, '<header>Menu</header><main>Your tool is blocked.</main>');
    await expect(ask()).rejects.toThrow(/^the site replied with status 403: "Your tool is blocked."$/);
  }
});

it('warns that an answer may have arrived after a gateway timeout', async () => {
  nextReply(504, '');
  await expect(connect().answer(DATE, 1, '5')).rejects.toThrow('may have arrived');
});

it('follows no redirect', async () => {
  nextReply(302, '', { location: `${fake.url}/elsewhere` });
  await expect(connect().answer(DATE, 1, '5')).rejects.toThrow(RENEW);
  expect(fake.requests).toHaveLength(1);
});

it('knows a logged-out page', async () => {
  await expect(connect({}, 'expired').puzzle(DATE)).rejects.toThrow(RENEW);
  await expect(connect({}, 'expired').answer(DATE, 1, '5')).rejects.toThrow(RENEW);
});

it.each([
  ['a dropped connection', (response) => response.destroy(), 'failed'],
  [
    'a cut-off body',
    (response) => response.writeHead(200, { 'content-length': 99 }).write('10\n', () => response.destroy()),
    'failed',
  ],
  ['a hang', () => undefined, 'no reply within 1 s'],
  ['a hang within the body', (response) => response.writeHead(200).write('10\n'), 'no reply within 1 s'],
])('fails on %s, and does not send an answer again', async (_, behaviour, message) => {
  const site = connect({ AOC_TIMEOUT_MS: '1000' });
  fake.next = behaviour;
  await expect(site.input(DATE)).rejects.toMatchObject({
    name: 'SiteError',
    message: expect.stringContaining(message),
  });
  fake.next = behaviour;
  await expect(site.answer(DATE, 1, '5')).rejects.toThrow('may have arrived');
  expect(fake.posts()).toHaveLength(1);
});

it('keeps the token out of what it passes on', async () => {
  for (const status of [200, 502]) {
    nextReply(status, `You sent session=${TOKEN}`);
    await expect(connect().input(DATE)).rejects.toThrow('"You sent session=[token]"');
  }
});

// These addresses are only ever parsed: the constructor makes no request.
it.each(['http://example.org', 'http://127.0.0.1.example.org', 'ftp://127.0.0.1', 'nonsense'])(
  'will not take %s as the site',
  (address) => {
    expect(() => connect({ AOC_URL: address })).toThrow('AOC_URL must be');
  },
);

it('reads a puzzle, its blocks and the accepted answers', async () => {
  fake.solved = 1;
  const { markdown, articles, accepted } = await connect().puzzle(DATE);
  expect(markdown).toContain(
    `## Day 1: Pebbles\n\nCount the *pebbles* in [heaps](${fake.url}/heaps) \\<b>. For example:\n\n\`\`\`\n2\n3\n4\n\`\`\``,
  );
  expect(markdown).toContain('## Part Two\n\nMultiply instead, to get **`24`**.');
  expect(
    articles.map((article) =>
      article.flatMap((passage) => (passage.kind === 'block' ? passage.text : stressedIn(passage))),
    ),
  ).toEqual([['2\n3\n4\n', 'oo --> ooo\n', '9'], ['24']]);
  expect(accepted).toEqual(['60']);
});

it('sends an answer as text', async () => {
  await connect().answer(DATE, 2, 'a&level=1');
  expect(fake.posts()[0].form).toEqual({ level: '2', answer: 'a&level=1' });
});

it.each([
  ['That&#39;s the <em>right answer</em>!', { verdict: 'right' }],
  ["That's not the right answer. Please wait one minute.", { verdict: 'wrong', waitMs: 60_000 }],
  [
    "That's not the right answer; too high. So please wait 5 minutes.",
    { verdict: 'too high', waitMs: 300_000 },
  ],
  ["That's not the right answer; too low.", { verdict: 'too low', waitMs: 0 }],
  ["That's not the right answer, but it is the right answer for someone else.", { verdict: 'wrong' }],
  ['You gave an answer too recently. You have 30s left to wait.', { kind: 'too soon', waitMs: 30_000 }],
  ['You gave an answer too recently. You have 3m 30s left to wait.', { kind: 'too soon', waitMs: 210_000 }],
  ["You don't seem to be solving the right level.", { kind: 'wrong level' }],
  ['Something new.', { kind: 'unrecognised', text: 'Something new.' }],
])('understands the reply %j', async (text, reply) => {
  nextReply(200, verdictPage(text));
  expect(await connect().answer(DATE, 1, '5')).toMatchObject(reply);
});

it("names the code's maintainer if the package has one, and invents none", () => {
  expect(userAgent({ version: '1' }, undefined)).toBe('aoc-workbench/1');
  expect(
    userAgent({ version: '1', repository: { url: 'git+https://key@example.org/aoc.git' } }, 'me@example.org'),
  ).toBe('aoc-workbench/1 (https://example.org/aoc; me@example.org)');
});

it('goes through HTTPS_PROXY, unless NO_PROXY names the site', async () => {
  const tunnels = [];
  const proxy = createServer()
    .unref()
    .on('connect', ({ url, headers }, socket) => {
      tunnels.push([url, headers.cookie]);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  const env = {
    AOC_URL: fake.url.replace('http', 'https'),
    HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`,
  };
  await expect(connect(env).input(DATE)).rejects.toThrow('403');
  await expect(connect({ ...env, NO_PROXY: '127.0.0.1' }).input(DATE)).rejects.toThrow('failed');
  proxy.close();
  expect(tunnels).toEqual([[new URL(fake.url).host, undefined]]);
});
