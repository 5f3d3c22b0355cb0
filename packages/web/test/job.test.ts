import { runJob } from '../src/job';
import { fakeDay } from './fakes';

async function updatesOf(job, days = [fakeDay(1, /^a+$/), fakeDay(2, /^b+$/)]) {
  const updates = {};
  await runJob(days, { params: { times: '9' }, ...job }, (update) => (updates[update.kind] = update));
  return updates;
}

it("recognises an input that has no day, and gives it the puzzle's own parameters", async () => {
  const { result, working } = await updatesOf({ text: 'bb' });
  expect(result.result.part1).toBe('2 2 bb');
  expect(working.html).toContain('&#60;bb&#62;');
});

it("keeps to an input's day, and says which one it looks like", async () => {
  const { day, result } = await updatesOf({ text: 'bb', day: 1 });
  expect([day.looksLike, result.result.part1]).toEqual([2, '1 9 bb']);
});

it('names the lines that do not look like the day', async () => {
  const { day } = await updatesOf({ text: 'b\nb\n12\nb' });
  expect([day.day, day.oddLines]).toEqual([2, [3]]);
});

it('gives no answer for an input that fits no day', async () => {
  const { failure, result } = await updatesOf({ text: '12345' });
  expect([failure.message, result]).toEqual([expect.stringContaining('choose its day'), undefined]);
});

it('reports an error with its place', async () => {
  const { failure } = await updatesOf({ text: '\na!', day: 1 });
  expect(failure).toMatchObject({ message: 'expected no mark, found "!"', place: { line: 2, column: 2 } });
});

it('does not call a failed load a bug', async () => {
  const days = [{ ...fakeDay(1, /^a$/), explainer: () => Promise.reject(new TypeError('Failed to fetch')) }];
  const { failure, result } = await updatesOf({ text: 'a', day: 1 }, days);
  expect([failure.isLoadFailure, result.result.part1]).toEqual([true, '1 9 a']);
});
