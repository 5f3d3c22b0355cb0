import { defineDay, Scanner } from '@aoc/core';
import { everyLine } from '@aoc/core/usual';
import { runJob } from './job';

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
    sample: async (extension) => (extension === 'txt' ? '5\n' : '{ "params": { "times": 10 } }'),
  };
}

async function updatesOf(job) {
  const updates = {};
  await runJob(
    [entry(1, /^\d$/), entry(2, /^\d\d$/)],
    { recognise: false, params: {}, ...job },
    (update) => (updates[update.kind] = update),
  );
  return updates;
}

it("recognises the day, and drops another day's parameters", async () => {
  const { result, working } = await updatesOf({
    source: { kind: 'given', input: '21' },
    day: 1,
    recognise: true,
    params: { times: '9' },
  });
  expect(result.result).toMatchObject({ day: 2, part1: '42' });
  expect(working.html).toContain('&#60;21&#62;');
});

it('keeps to the day that was picked, with a remark', async () => {
  const { result } = await updatesOf({
    source: { kind: 'given', input: '21' },
    day: 1,
    params: { times: '9' },
  });
  expect(result).toMatchObject({
    result: { day: 1, part1: '189' },
    remark: 'this looks like the input of day 2',
  });
});

it('solves a sample with its own parameters, and shows them', async () => {
  const { text, day, result } = await updatesOf({ source: { kind: 'sample' }, day: 1 });
  expect([text.text, day.fields[0].value, result.result.part1]).toEqual(['5\n', '10', '50']);
});

it('reports an error with its place', async () => {
  const { failure } = await updatesOf({ source: { kind: 'given', input: '\n x' }, day: 1, recognise: true });
  expect(failure).toMatchObject({ message: 'expected a number, found "x"', place: { line: 2, column: 2 } });
});
