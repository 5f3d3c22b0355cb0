import type { Entry } from '@aoc/calendar/engine';
import type { Part } from '@aoc/core';
import { answersIn, type Answers, type Run, type Runner as Program } from '@aoc/diagnose';
import { isStop, solve, TimeLimit, type Runner } from '@aoc/runner';

/** Lets one of the user's days stand in for a program. Whoever stops the search must close the runner. */
export function asProgram(runner: Runner, day: Entry, part: Part | undefined): Program {
  return async (input, timeoutMs) => {
    let answers: Answers = {};
    const ended = (how: Partial<Run>): Run => ({
      ending: 'exit',
      status: 0,
      stdout: '',
      stderr: '',
      answers,
      ...how,
    });
    try {
      const { cutOffs } = await solve(runner, day, Buffer.from(input), {
        part,
        limit: new TimeLimit(timeoutMs / 1000, 'all'),
        onPart: (_, { result }) => (answers = answersIn(result)),
      });
      const cutOff = cutOffs.part1 ?? cutOffs.part2;
      return ended(
        !cutOff ? {} : cutOff.lack === 'time' ? { ending: 'timeout' } : { status: 1, stderr: cutOff.message },
      );
    } catch (error) {
      return ended(
        isStop(error)
          ? { ending: 'stopped' }
          : { status: 1, stderr: (error as Error).stack ?? String(error) },
      );
    }
  };
}
