/** Made-up days, and a storage that can be filled. */
import { defineDay } from '@aoc/core';
import { everyLine } from '@aoc/core/usual';

const lazy = (value) => async () => ({ default: value });

/** Its answer tells the day, the parameter and the text that it was given. */
export function fakeDay(day, usual) {
  const solver = defineDay({
    day,
    title: 'T',
    params: { times: { default: 2n, about: 'a factor' } },
    parse(input) {
      const mark = input.text.indexOf('!');
      if (mark >= 0) throw input.expected(mark, 'no mark');
      return input.text;
    },
    part1: (text, { times }) => `${day} ${times} ${text}`,
  });
  return {
    year: 2023,
    day,
    solver: lazy(solver),
    usual: lazy((glance) => everyLine(glance, usual)),
    generator: lazy({ typical: (random) => `generated${random.integer(0, 999)}` }),
    explainer: lazy({ day: solver, part1: ({ model }) => [{ kind: 'text', text: `<${model}>` }] }),
  };
}

export function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    room: Infinity,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join('').length > this.room) throw new Error('Full');
      items.set(key, value);
    },
  };
}
