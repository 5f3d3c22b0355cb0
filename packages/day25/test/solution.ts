import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, _part, fault) => {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.split(/:? /));
  const neighbours = new Map(lines.flat().map((name): [string, string[]] => [name, []]));
  for (const [from, ...others] of lines) {
    for (const to of others) {
      neighbours.get(from)?.push(to);
      neighbours.get(to)?.push(from);
    }
  }
  const source = lines[0][0];

  /** What the source still reaches once three paths to the sink are laid. */
  const reachedAfterThreePaths = (sink: string): Map<string, string> => {
    const used = new Set<string>();
    for (let paths = 0; ; paths++) {
      const cameFrom = new Map([[source, source]]);
      for (const from of cameFrom.keys()) {
        for (const to of neighbours.get(from) ?? [])
          if (!cameFrom.has(to) && !used.has(from + to)) cameFrom.set(to, from);
      }
      if (paths === 3) return cameFrom;
      for (let to = sink; to !== source;) {
        const from = cameFrom.get(to) ?? source;
        if (!used.delete(to + from)) used.add(from + to);
        to = from;
      }
    }
  };

  const total = fault === 'counts only the names before a colon' ? lines.length : neighbours.size;
  const trustsLast = fault === 'takes the first and the last line to be on different sides';
  for (const sink of trustsLast ? [lines[lines.length - 1][0]] : [...neighbours.keys()].reverse()) {
    const reached = reachedAfterThreePaths(sink);
    if (trustsLast || !reached.has(sink)) return reached.size * (total - reached.size);
  }
  return 0;
};
