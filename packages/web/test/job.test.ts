import { defineDay, Scanner } from '@aoc/core';
import { everyLine } from '@aoc/core/usual';
import { runJob } from '../src/job';

const lazy = (value) => async () => ({ default: value });

function entry(day, usual) {
  const params = { times: { default: 2n, about: 'a factor' } };
  const solver = defineDay({
    day,
    title: 'T',
    params,
    parse: (input) => new Scanner(input).integer(),
    part1: (value, { times }) => BigInt(value) * times,
  });
  return {
    year: 2023,
    day,
    solver: lazy(solver),
    usual: lazy((glance) => everyLine(glance, usual)),
    generator: lazy({ typical: () => '77\n' }),
    explainer: lazy({ day: solver, part1: ({ model }) => [{ kind: 'text', text: `<${model}>` }] }),
  };
}

async function updatesOf(job, days = [entry(1, /^\d$/), entry(2, /^\d\d$/)]) {
  const updates = {};
  await runJob(days, { day: 1, params: { times: '9' }, ...job }, (update) => (updates[update.kind] = update));
  return updates;
}

it("recognises the day, and drops another day's parameters", async () => {
  const { result, working } = await updatesOf({ source: '21', certainty: 'unknown' });
  expect(result.result).toMatchObject({ day: 2, part1: '42' });
  expect(working.html).toContain('&#60;21&#62;');
});

it('keeps to the day that was chosen, and says which one the input looks like', async () => {
  const { day, result } = await updatesOf({ source: '21', certainty: 'chosen' });
  expect([day.looksLike, result.result]).toMatchObject([2, { day: 1, part1: '189' }]);
});

it('asks, and gives no answer, when an earlier choice and the look of the input disagree', async () => {
  const { failure, result } = await updatesOf({ source: '21', certainty: 'earlier choice' });
  expect([failure.offers, result]).toEqual([[2, 1], undefined]);
});

it('does not judge an input that fits no day as the day before', async () => {
  const { failure, result } = await updatesOf({ source: '12345', certainty: 'unknown' });
  expect([failure.message, result]).toEqual([expect.stringContaining('pick its day'), undefined]);
});

it('reports an error with its place', async () => {
  const { failure } = await updatesOf({ source: '\n x', certainty: 'chosen' });
  expect(failure).toMatchObject({ message: 'expected a number, found "x"', place: { line: 2, column: 2 } });
});

it('does not call a failed load a bug', async () => {
  const days = [{ ...entry(1, /^\d$/), explainer: () => Promise.reject(new TypeError('Failed to fetch')) }];
  const { failure, result } = await updatesOf({ source: '5', certainty: 'chosen' }, days);
  expect([failure.isLoadFailure, result.result.part1]).toEqual([true, '45']);
});
