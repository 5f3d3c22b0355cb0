import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysModule, findDays } from '@aoc/workspace';
import { Marked } from 'marked';

const days = findDays(join(import.meta.dirname, '../..')).filter(({ name }) => /^day\d\d$/.test(name));
// A README's links lead to other files of the repository, which the page does not have.
const markdown = new Marked({ renderer: { link: ({ text }) => text } });

/** The page has its own headings, and a README's times were not measured in a browser. */
const LEFT_OUT = /^\*\*(Idea\.|Passes the example.*)\*\*\s*|^The plain way takes .*/gm;

/** What the page shows of a day before any of its code is loaded. */
function describe({ day, folder }) {
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const sections = read('README.md').split(/^(?=\*\*[A-Z][^*]*\*\*)/m);
  const html = (lead) =>
    markdown.parse(
      sections
        .filter((text) => lead.test(text))
        .join('')
        .replace(LEFT_OUT, ''),
    );
  const { params = {} } = JSON.parse(read('samples/sample.json'));
  return {
    day,
    title: /^# Day \d+: (.*)/.exec(sections[0])[1],
    ideaHtml: html(/^\*\*(Idea|The plain way|The tuned way)/),
    mistakesHtml: html(/^\*\*Passes the example/),
    sample: {
      text: read('samples/sample.txt'),
      params: Object.fromEntries(Object.entries(params).map(([name, value]) => [name, String(value)])),
    },
  };
}

const MODULES = {
  'virtual:days': () => daysModule(days, ['solver', 'usual', 'generator', 'explainer']),
  'virtual:day-pages': () => `export default ${JSON.stringify(days.map(describe))};`,
};

const listOfDays = () => ({
  name: 'days',
  resolveId: (id) => (id in MODULES ? `\0${id}` : undefined),
  load: (id) => MODULES[id.slice(1)]?.(),
});

export default {
  base: './',
  plugins: [listOfDays()],
  // As a module, the worker loads each day only when it is needed.
  worker: { format: 'es', plugins: () => [listOfDays()] },
};
