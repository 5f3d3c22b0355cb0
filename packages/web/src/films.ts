/** What a running day has shown. The page keeps it, and not the worker, so that it outlasts Stop. */
import { bareExplanation } from '@aoc/core/explanation';
import { Recording, type Change } from '@aoc/core/film';
import type { Result } from '@aoc/core/run';
import { explanationHtml } from '@aoc/render';

const NO_RESULT: Result = { year: 0, day: 0, ms: { parse: 0 } };

export class Films {
  private readonly recording = new Recording();
  private result = NO_RESULT;

  add(change: Change): void {
    this.recording.add(change);
  }

  endPart(result: Result): void {
    this.recording.endPart();
    this.result = result;
  }

  /** `ending` says why the run broke off, if it did. */
  html(ending?: string): string {
    const { recording, result } = this;
    const explanation = recording.addedTo(
      bareExplanation({ day: result.day, title: '' }, { result }),
      ending,
    );
    const parts = explanation.parts.filter(({ blocks }) => blocks.length > 0);
    return parts.length === 0 ? '' : explanationHtml({ ...explanation, parts }, '');
  }
}
