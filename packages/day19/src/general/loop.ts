import { NoAnswer, quoted } from '@aoc/core';
import { CATEGORIES, type Part, type Workflow } from '../system';

/** A part as the input has it. */
export function spellPart(part: Part): string {
  return `{${part.map((rating, category) => `${CATEGORIES[category]}=${rating}`).join(',')}}`;
}

export function loopError(part: Part, { name }: Workflow): NoAnswer {
  return new NoAnswer('none', `the part ${spellPart(part)} loops for ever through workflow ${quoted(name)}`);
}
