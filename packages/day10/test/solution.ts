import type { Solution } from '@aoc/testkit';

/** Per heading, clockwise from north: the pipes that open that way. */
const OPENS = ['|LJ', '-LF', '|7F', '-J7'];

export const solution: Solution = (text, part, fault) => {
  const stride = text.indexOf('\n') + 1;
  const steps = [-stride, 1, stride, -1];
  const start = text.indexOf('S');
  const exits = [0, 1, 2, 3].filter((way) => OPENS[way ^ 2].includes(text[start + steps[way]]));
  const loop = new Set([start]);
  for (let heading = exits[0], at = start + steps[heading]; at !== start; at += steps[heading]) {
    loop.add(at);
    heading = OPENS.findIndex((pipes, way) => way !== (heading ^ 2) && pipes.includes(text[at]));
  }
  if (part === 1) return loop.size / 2;

  const crossings = fault === 'S is always a |' || exits.includes(0) ? '|LJS' : '|LJ';
  let count = 0;
  for (let at = 0, isInside = false; at < text.length; at++) {
    if (text[at] === '\n') isInside = false;
    else if (loop.has(at)) isInside = isInside !== crossings.includes(text[at]);
    else if (isInside && (fault !== 'only ground is enclosed' || text[at] === '.')) count++;
  }
  return count;
};
