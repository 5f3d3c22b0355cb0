import { unlockTime } from '@aoc/calendar/dates';
import { markdownText } from '@aoc/render/terminal/markdown';
import { fetchDay, storedPuzzle } from '@aoc/site';
import type { Context } from '../context';
import { Exit } from '../exit';
import { parseArguments, parsePart } from '../options';
import { note } from '../print';
import { connect, exclusively, visitOf } from '../site/access';
import { chooseDate, dateText, reach } from '../site/dates';
import { USAGE } from '../usage';

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, givenYear } = parseArguments(args, context.env, USAGE.read, 1);
  const part = parsePart(options.part);
  const date = await chooseDate(context, words[0], givenYear);
  const stored = (): string | undefined => {
    const markdown = storedPuzzle(context, date);
    return part === undefined ? markdown : markdown?.split(/^(?=## Part Two$)/m)[part - 1];
  };

  note(context, `Reading ${dateText(date)}`);
  if (stored() === undefined) {
    await reach(context, unlockTime(date), `${dateText(date)} unlocks`, false);
    const visit = visitOf({ ...context, out: context.err }, connect(context), date);
    await exclusively(context, () => fetchDay(visit));
  }
  const markdown = stored();
  if (markdown === undefined) {
    note(context, 'Part 2 opens once part 1 is solved.');
    return Exit.Site;
  }
  context.out.write(markdownText(markdown, context.out));
  return Exit.Done;
}
