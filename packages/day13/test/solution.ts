import { transposed, type Lines } from '@aoc/core/shrink';
import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const linesBeforeMirror = (lines: Lines): number => {
    for (let mirror = 1; mirror < lines.length; mirror++) {
      const reach =
        fault === 'only the nearest lines are compared' ? 1 : Math.min(mirror, lines.length - mirror);
      let wrong = 0;
      for (let step = 0; step < reach; step++)
        wrong += [...lines[mirror + step]].filter((cell, at) => cell !== lines[mirror - 1 - step][at]).length;
      if (wrong === part - 1 || (wrong === 0 && fault === 'the old mirror may be taken again')) return mirror;
    }
    return 0;
  };
  return text
    .trim()
    .split('\n\n')
    .map((pattern) => pattern.split('\n'))
    .reduce(
      (total, rows) => total + (100 * linesBeforeMirror(rows) || linesBeforeMirror(transposed(rows))),
      0,
    );
};
