/** What one run of a day has shown, part by part. */
import type { Part } from '../day/day';
import type { FilmBlock } from '../workbench/blocks';
import type { Explanation, PartExplanation } from '../workbench/explanation';
import type { Change } from './change';
import { Reel } from './reel';

export class Recording {
  /** Of the part that is running. */
  private reel = new Reel();
  private readonly films = new Map<Part, FilmBlock>();
  private part: Part;

  /** Without `only`, both parts are run. What `parse` shows goes with the part that it is for. */
  constructor(private readonly only?: Part) {
    this.part = only ?? 1;
  }

  /** The frames of the part that is running. */
  get count(): number {
    return this.reel.count;
  }

  get isEmpty(): boolean {
    return this.count === 0 && this.films.size === 0;
  }

  add(change: Change): void {
    this.reel.add(change);
  }

  endPart(): void {
    const film = this.reel.film();
    if (film) this.films.set(this.part, film);
    [this.reel, this.part] = [new Reel(), this.only ?? 2];
  }

  /** Adds each film to its part. `ending` says why the part that was running has no answer, if the run broke off. */
  addedTo(explanation: Explanation, ending?: string): Explanation {
    const running = this.part;
    const isCut = ending !== undefined && !explanation.parts.some(({ part }) => part === running);
    const cut: PartExplanation[] = isCut
      ? [{ part: running, answer: null, reason: { message: ending }, blocks: [] }]
      : [];
    const parts = [...explanation.parts, ...cut].map((one) => {
      const film = one === cut[0] ? this.reel.film() : this.films.get(one.part);
      return film ? { ...one, blocks: [film, ...one.blocks] } : one;
    });
    return { ...explanation, parts };
  }
}
