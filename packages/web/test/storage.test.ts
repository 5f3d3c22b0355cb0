import { readFileSync } from 'node:fs';
import { Store } from '../src/storage';
import { fakeStorage } from './fakes';

const FORMAT_1 = JSON.parse(readFileSync(new URL('format-1.json', import.meta.url), 'utf8'));
const contents = (store) =>
  store.inputs().map(({ day, text, params, origin }) => [day, text, params, origin]);
const texts = (store) => store.inputs().map(({ text }) => text);

function add(store, text) {
  const input = { ...store.nextSlot(), day: 1, text, params: {}, origin: 'own', name: 'Pasted' };
  store.put(input);
  return input;
}

describe('format 1', () => {
  it("opens with each input's day and parameters, even in a full storage", () => {
    const storage = Object.assign(fakeStorage(FORMAT_1), { room: 0 });
    const store = new Store(() => storage);
    expect(contents(store)).toEqual([
      [7, 'KKKK2 100\nJ2345 1\n', {}, 'own'],
      [11, '#....\n.....\n..#..\n.....\n....#\n', { expansion: '3' }, 'own'],
      [9, '1 2 3\n', { work: '77' }, 'generated'],
      [2, 'Game 1: 3 red\n', { red: '2' }, 'sample'],
      [undefined, 'no day has this?', {}, 'own'],
    ]);
    expect([store.hidesAnswers(), Object.fromEntries(storage.items)]).toEqual([true, FORMAT_1]);
  });

  it('lets an input go to another day, and be deleted', () => {
    const storage = fakeStorage(FORMAT_1);
    const store = new Store(() => storage);
    store.put({ ...store.get('aoc.draft.7'), day: 11 });
    store.delete('aoc.draft.none');
    expect(new Store(() => storage).inputs().map(({ day }) => day)).toEqual([11, 11, 9, 2]);
  });
});

it('passes over what is damaged or not its own, and leaves it alone', () => {
  const storage = fakeStorage({ 'aoc.input.1': '{"te', 'aoc.input.2': 'null', other: '{"text":"x"}' });
  const store = new Store(() => storage);
  add(store, 'a');
  expect([texts(store), storage.length]).toEqual([['a'], 4]);
});

it('holds what a full storage refuses, and saves it once there is room', () => {
  const storage = Object.assign(fakeStorage(), { room: 1500 });
  const store = new Store(() => storage);
  const [first, second] = ['a', 'b'].map((letter) => add(store, letter.repeat(1000)));
  expect([texts(store), store.unsavedIds()]).toEqual([[first.text, second.text], [second.id]]);
  store.delete(first.id);
  expect([texts(new Store(() => storage)), store.unsavedIds()]).toEqual([[second.text], []]);
});

it('keeps the last saved text of an input whose edit does not fit', () => {
  const storage = Object.assign(fakeStorage(), { room: 500 });
  const store = new Store(() => storage);
  store.put({ ...add(store, 'a'), text: 'a'.repeat(1000) });
  expect([texts(new Store(() => storage)), store.unsavedIds().length]).toEqual([['a'], 1]);
});

it('works where the storage is switched off', () => {
  const store = new Store(() => {
    throw new Error('Denied');
  });
  const { id } = add(store, 'a');
  expect([texts(store), store.unsavedIds(), store.hidesAnswers()]).toEqual([['a'], [id], false]);
});
