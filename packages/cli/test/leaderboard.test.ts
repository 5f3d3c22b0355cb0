import { jest } from '@jest/globals';
import { OTHER_TOKEN, startFakeSite, TOKEN } from '@aoc/site/testing';
import { makeWorld } from './world';

let site, env, aoc, write, remove;

/** `days` has the seconds after the unlock at which each star was won. */
function member(id, name, score, days, form = Number) {
  const starsOf = (day, times) =>
    times.map((time, index) => [index + 1, { get_star_ts: form(Date.UTC(2023, 11, day, 5) / 1000 + time) }]);
  const levels = Object.entries(days).map(([day, times]) => [day, Object.fromEntries(starsOf(day, times))]);
  const stars = Object.values(days).flat().length;
  return {
    id: form(id),
    name,
    stars: form(stars),
    local_score: form(score),
    completion_day_level: Object.fromEntries(levels),
  };
}

beforeEach(async () => {
  site = await startFakeSite();
  site.members = {
    7: member(7, null, 9, { 1: [30], 12: [5, 6] }, String),
    8: member(8, 'idle', 0, {}),
    42: member(42, 'owl', 10, { 1: [65, 3725], 2: [10] }),
    50: member(50, 'lark', 9, { 1: [100, 90_000] }),
  };
  env = { AOC_URL: site.url, AOC_SESSION: TOKEN, AOC_THROTTLE_MS: '0', AOC_YEAR: '2023' };
  ({ aoc, write, remove } = makeWorld(env));
});
afterEach(() => (jest.restoreAllMocks(), remove(), site.stop()));

it('shows rank, score, stars and name, also where the numbers come as strings', async () => {
  expect((await aoc('leaderboard 42')).out).toBe(`Leaderboard 42, 2023
                      1111111111222222
Rank  Score  1234567890123456789012345  Name
   1     10  *+.......................  owl
   2      9  +..........*.............  (anonymous user #7)
   2      9  *........................  lark
   4      0  .........................  idle
`);
  expect(site.requests).toMatchObject([{ url: '/2023/leaderboard/private/view/42.json' }]);
});

it('shows how long each part of a day took, the quickest first', async () => {
  expect((await aoc('leaderboard 42 --day 1')).out).toBe(`Leaderboard 42, day 1 of 2023
Rank  Part 1    Part 2     Between  Name
   1   1m 5s  1h 2m 5s       1h 1m  owl
   2  1m 40s     1d 1h  1d 58m 20s  lark
   3     30s         -           -  (anonymous user #7)
   4       -         -           -  idle
`);
  expect((await aoc('leaderboard 42 --day 12 --json')).json()).toMatchObject({
    id: 42,
    year: 2023,
    day: 12,
    members: [
      { rank: 1, id: 7, name: null, score: 9, stars: 3, seconds: { 1: [30], 12: [5, 6] } },
      {},
      {},
      {},
    ],
  });
});

it('keeps the reply for 15 minutes, for each year, and says how old it is', async () => {
  const now = Date.now();
  const later = (minutes) => jest.spyOn(Date, 'now').mockReturnValue(now + minutes * 60_000);
  await Promise.all([aoc('leaderboard 42'), aoc('leaderboard 42 --day 1')]);
  later(14);
  expect([(await aoc('leaderboard 42')).err, site.requests.length]).toEqual([
    expect.stringMatching(/As of 1[34]m/),
    1,
  ]);
  await aoc('leaderboard 42 --year 2022');
  later(16);
  await aoc('leaderboard 42');
  expect(site.requests.map(({ url }) => url.slice(1, 5))).toEqual(['2023', '2022', '2023']);
});

it('means the running event while its puzzles come, and shows only the days that are open', async () => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2025-12-04T06:00Z'));
  const { out } = await aoc('leaderboard 42', { env: { ...env, AOC_YEAR: '' } });
  expect(out).toContain('2025\nRank  Score  1234  Name\n');
  expect(await aoc('leaderboard 42 --year 2025 --day 5')).toMatchObject({
    exit: 5,
    err: expect.stringContaining('unlocks in 23h'),
  });
});

it('lets no name steer the terminal or add a row', async () => {
  site.members = { 1: member(1, '\x1b[2Ja\n1\x9b\u202e[Log In]', 1, {}) };
  for (const more of ['', ' --day 1'])
    expect((await aoc(`leaderboard 42${more}`)).out).toContain(' �[2Ja�1��[Log In]\n');
  const { out, json } = await aoc('leaderboard 42 --json');
  expect([out.includes('\x1b'), out.includes('\x9b'), json().members[0].name]).toEqual([
    false,
    false,
    site.members[1].name,
  ]);
});

it('keeps nothing of a refusal or of what is no leaderboard, and replaces a damaged copy', async () => {
  expect(await aoc('leaderboard 42', { env: { ...env, AOC_SESSION: OTHER_TOKEN } })).toMatchObject({
    exit: 5,
    err: expect.stringContaining('no member of it'),
  });
  for (const [body, message] of [
    ['<p>Hotel wifi</p>', 'other than a leaderboard: "Hotel wifi"'],
    ['<a>[Log In]</a>', 'may have expired'],
    ['{"members":{"1":{"id":1}}}', 'a form that we do not know'],
  ]) {
    site.next = (response) => response.end(body);
    expect(await aoc('leaderboard 42')).toMatchObject({ exit: 5, err: expect.stringContaining(message) });
  }
  write('inputs/.site/leaderboard-2023-42.json', '{"mem');
  expect((await aoc('leaderboard 42')).out).toContain('owl');
});

it.each(['', ' ../7', ' 42-c0de', ' 42 --day 26', ' 42 --year 2014'])(
  'refuses "leaderboard%s" without a request',
  async (rest) => {
    expect([(await aoc(`leaderboard${rest}`)).exit, site.requests]).toEqual([2, []]);
  },
);
