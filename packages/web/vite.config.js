import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isUsersDay } from '@aoc/calendar/dates';
import { daysModule, findDays, packagedSamples, readExpectation } from '@aoc/workspace';
import { Marked } from 'marked';

const root = join(import.meta.dirname, '../..');
// A README's links lead to other files of the repository, which the page does not have.
const markdown = new Marked({ renderer: { link: ({ text }) => text } });

/** The page has its own headings, and a README's times were not measured in a browser. */
const LEFT_OUT = /^\*\*(Idea\.|Passes the example.*)\*\*\s*|^The plain way takes .*/gm;

function sampleOf(day) {
  const [path] = packagedSamples({ root, isCheckout: true }, day);
  if (!path) return undefined;
  const params = Object.entries(readExpectation(path)?.params ?? {}).map(([name, value]) => [
    name,
    String(value),
  ]);
  return { text: readFileSync(path, 'utf8'), params: Object.fromEntries(params) };
}

function describeOurs({ day, folder }) {
  const sections = readFileSync(join(folder, 'README.md'), 'utf8').split(/^(?=\*\*[A-Z][^*]*\*\*)/m);
  const html = (lead) =>
    markdown.parse(
      sections
        .filter((text) => lead.test(text))
        .join('')
        .replace(LEFT_OUT, ''),
    );
  const [, heading, title] = /^# (Day \d+: (.*))/.exec(sections[0]);
  const folds = [
    ['The idea (a spoiler)', html(/^\*\*(Idea|The plain way|The tuned way)/)],
    ['Mistakes that pass the example', html(/^\*\*Passes the example/)],
  ];
  return { day, heading, labels: [String(day), title], folds };
}

function describeUsers({ name, year, day, variant = '' }) {
  return { day: name, heading: name, labels: [String(day), `${year} ${variant}`], folds: [] };
}

/** What the page shows of a day before any of its code is loaded. */
function describe(day) {
  const words = isUsersDay(day) ? describeUsers(day) : describeOurs(day);
  return { ...words, hasGenerator: 'generator' in day.entries, sample: sampleOf(day) };
}

function listOfDays(days) {
  const modules = {
    'virtual:days': () => daysModule(days, ['solver', 'usual', 'generator', 'explainer']),
    'virtual:day-pages': () => `export default ${JSON.stringify(days.map(describe))};`,
  };
  return {
    name: 'days',
    resolveId: (id) => (id in modules ? `\0${id}` : undefined),
    load: (id) => modules[id.slice(1)]?.(),
  };
}

export default ({ command }) => {
  // A built page is for publishing, so it has none of the user's code, and no half-written day can break it.
  const all = findDays(root);
  const days = [
    ...all.filter((day) => !isUsersDay(day)),
    ...(command === 'serve' ? all.filter(isUsersDay) : []),
  ];
  return {
    base: './',
    plugins: [listOfDays(days)],
    // As a module, the worker loads each day only when it is needed.
    worker: { format: 'es', plugins: () => [listOfDays(days)] },
  };
};
