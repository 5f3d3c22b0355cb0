/** Drives two tabs through random acts, beside a plain model of what the user should then have and see. */
import { Random } from '@aoc/core/generate';
import { runJob } from '../src/job';
import { PageState } from '../src/state';
import { Store } from '../src/storage';
import { fakeDay, fakeStorage } from './fakes';

const LETTERS = { 1: 'a', 2: 'b', 3: 'c' };
const DAY_NUMBERS = [1, 2, 3];
const DAYS = DAY_NUMBERS.map((day) => fakeDay(day, new RegExp(`^${LETTERS[day]}{4}`)));
const SAMPLES = DAY_NUMBERS.map((day) => ({
  day,
  text: `sample${day}`,
  params: { times: '7' },
  isOurs: true,
}));
const content = ({ day, text, params }) => ({ day, text, params });

/** A tab: the real state, with a history and a solver whose reports wait until the test lets them through. */
class Tab {
  entries = [{}];
  at = 0;

  constructor(storage) {
    this.storage = storage;
    this.load();
  }

  load() {
    this.reports = undefined;
    this.state = new PageState({
      store: new Store(() => this.storage),
      sampleOf: (day) => content(SAMPLES[day - 1]),
      onChange: () => undefined,
      address: {
        read: () => this.entries[this.at],
        write: ({ id, day }, way) => {
          if (way === 'push' && this.entries[this.at].id !== id) this.entries.length = ++this.at;
          this.entries[this.at] = { id, day };
        },
      },
      solver: {
        start: (job) => {
          const updates = [];
          this.reports = runJob(DAYS, job, (update) => updates.push(update)).then(() => updates);
        },
        stop: () => (this.reports = undefined),
      },
    });
    this.state.followAddress();
  }
}

/** What the user should have, and for each tab the inputs that it has visited. It knows nothing of ids or storage. */
class Model {
  inputs = [];
  tabs = [0, 1].map(() => ({ visits: [{ input: this.latest(undefined) }], at: 0 }));

  of = (day) => [...(day ? [SAMPLES[day - 1]] : []), ...this.inputs.filter((input) => input.day === day)];
  openIn = (tab) => this.tabs[tab].visits[this.tabs[tab].at].input;

  latest(day) {
    return this.inputs.findLast((input) => input.day === day) ?? SAMPLES[day - 1] ?? { text: '', params: {} };
  }

  visit(tab, input, isNewEntry = input !== this.openIn(tab)) {
    const history = this.tabs[tab];
    if (isNewEntry) history.visits.length = ++history.at;
    history.visits[history.at] = { input, day: input.day };
  }

  /** An entry whose input is gone leads to the latest of the day in its address. */
  revisit(tab) {
    const { input, day } = this.tabs[tab].visits[this.tabs[tab].at];
    this.visit(tab, [...SAMPLES, ...this.inputs].includes(input) ? input : this.latest(day), false);
  }

  add(tab, input) {
    if (input.text !== '') this.inputs.push(input);
    this.visit(tab, input);
  }

  change(tab, changes) {
    const open = this.openIn(tab);
    if (open.isOurs) return this.add(tab, { ...open, ...changes, isOurs: false });
    // It goes to the end of its new day's list.
    if (changes.day) this.remove(open);
    this.visit(tab, Object.assign(open, changes));
    if (open.text !== '' && !this.inputs.includes(open)) this.inputs.push(open);
  }

  remove(input) {
    this.inputs = this.inputs.filter((other) => other !== input);
  }
}

const ACTS = {
  paste({ state }, model, tab, random) {
    const text = `${random.pick(['aaaa', 'bbbb', 'cccc', '????'])}${random.integer(0, 1e6)}`;
    state.add(text, 'Pasted');
    model.add(tab, { text, params: {} });
  },
  pick({ state }, model, tab, random) {
    const day = random.pick(DAY_NUMBERS);
    state.pick(day);
    model.visit(tab, model.latest(day));
  },
  sample({ state }, model, tab) {
    const { day } = model.openIn(tab);
    if (!day) return;
    state.pick(day, state.inputsOf(day)[0].id);
    model.visit(tab, SAMPLES[day - 1]);
  },
  openListed({ state }, model, tab, random) {
    const day = random.pick([model.openIn(tab).day, undefined]);
    if (model.of(day).length === 0) return;
    const index = random.integer(0, model.of(day).length - 1);
    state.pick(day, state.inputsOf(day)[index].id);
    model.visit(tab, model.of(day)[index]);
  },
  edit({ state }, model, tab, random) {
    const text = `${model.openIn(tab).text}${random.integer(0, 9)}`;
    state.edit(text, false);
    model.change(tab, { text });
  },
  typeOverAll({ state }, model, tab, random) {
    const [text, { day, text: old }] = [random.pick(['', 'x']), model.openIn(tab)];
    state.edit(text, true);
    if (old === '') model.change(tab, { text });
    else model.add(tab, { day, text, params: {} });
  },
  setParameter({ state }, model, tab, random) {
    if (state.fields.length === 0) return;
    const params = { times: String(random.integer(3, 99)) };
    state.setParams(params);
    model.change(tab, { params });
  },
  solveAs({ state }, model, tab, random) {
    const [day, open] = [random.pick(DAY_NUMBERS), model.openIn(tab)];
    if (open.text === '') return;
    state.solveAs(day);
    if (!open.day) model.change(tab, { day, params: {} });
    else if (day !== open.day) model.add(tab, { day, text: open.text, params: {} });
  },
  delete({ state }, model, tab) {
    const open = model.openIn(tab);
    expect(state.canDelete()).toBe(model.inputs.includes(open));
    if (!state.canDelete()) return;
    state.delete();
    model.remove(open);
    model.revisit(tab);
  },
  generate: ({ state }) => state.generate(),
  solve: ({ state }) => state.solve(),
  reload(real, model, tab) {
    real.load();
    model.revisit(tab);
  },
  backOrForward(real, model, tab, random) {
    const at = model.tabs[tab].at + random.pick([-1, -1, 1]);
    if (!model.tabs[tab].visits[at]) return;
    real.at = model.tabs[tab].at = at;
    real.state.followAddress();
    model.revisit(tab);
  },
};

async function deliverReport(real, model, tab) {
  const update = (await real.reports)?.shift();
  if (!update) return;
  real.state.receive(update);
  const open = model.openIn(tab);
  if (update.kind === 'generated')
    model.add(tab, { day: open.day, text: update.text, params: {}, isOurs: true });
  if (update.kind === 'day' && !open.day)
    model.change(tab, { day: DAY_NUMBERS.find((day) => open.text.startsWith(LETTERS[day])) });
}

async function run(seed) {
  const [random, storage, model] = [new Random(seed), fakeStorage(), new Model()];
  const tabs = [new Tab(storage), new Tab(storage)];
  const trail = [];
  let answersSeen = 0;
  for (let step = 0; step < 150; step++) {
    const tab = random.chance(0.8) ? 0 : 1;
    const act = random.chance(0.5) ? 'report' : random.pick(Object.keys(ACTS));
    trail.push(`${tab}:${act}`);
    await (ACTS[act] ?? deliverReport)(tabs[tab], model, tab, random);
    tabs[1 - tab].state.followStore();
    if (model.openIn(1 - tab).text !== '') model.revisit(1 - tab);

    const actual = {
      stored: new Store(() => storage).inputs().map(content),
      open: tabs.map(({ state }) => content(state.input)),
      address: tabs.map(({ entries, at }) => entries[at].day),
    };
    const open = [0, 1].map((index) => content(model.openIn(index)));
    const expected = { stored: model.inputs.map(content), open, address: open.map(({ day }) => day) };
    expect({ seed, trail, ...actual }).toEqual({ seed, trail, ...expected });
    for (const [index, { day, params, text }] of open.entries()) {
      const { result, workingHtml } = tabs[index].state.outcome;
      if (result) expect([seed, result.part1]).toEqual([seed, `${day} ${params.times ?? 2} ${text}`]);
      if (workingHtml) expect(workingHtml).toContain(`&#60;${text}&#62;`);
      if (result) answersSeen++;
    }
  }
  return answersSeen;
}

it('never loses an input or changes one unasked, and shows only the answers of the text shown', async () => {
  let answersSeen = 0;
  for (let seed = 1; seed <= 200; seed++) answersSeen += await run(seed);
  expect(answersSeen).toBeGreaterThan(2000);
});
