import type { Field, Params } from './messages';
import type { PageState } from './state';
import { button, byId, capitalised, element } from './view';

/** The fields of the open input's parameters. They are made once for a day, so whoever types keeps their place. */
export class ParamsView {
  private fields: readonly Field[] | undefined;
  private boxes: HTMLInputElement[] = [];
  private readonly toExample = this.setter(
    "Use the example's values",
    (field) => field.example ?? field.default,
  );
  private readonly toPuzzle = this.setter("Use the puzzle's values", (field) => field.default);

  constructor(private readonly state: PageState) {}

  show(fields: readonly Field[], params: Params): void {
    if (fields !== this.fields) this.build(fields);
    for (const [index, { name, default: standard }] of fields.entries()) {
      const value = params[name] ?? standard;
      if (this.boxes[index].value.trim() !== value) this.boxes[index].value = value;
    }
    this.toExample.hidden = fields.every(
      ({ name, example }) => example === undefined || example === params[name],
    );
    this.toPuzzle.hidden = Object.keys(params).length === 0;
  }

  private build(fields: readonly Field[]): void {
    this.fields = fields;
    const oninput = (): void => this.set((_, index) => this.boxes[index].value.trim());
    this.boxes = fields.map(({ name, default: standard }) =>
      element('input', { name, size: Math.max(6, standard.length), autocomplete: 'off', oninput }),
    );
    const labels = fields.map(({ about }, index) =>
      element('label', {}, element('span', {}, capitalised(about)), this.boxes[index]),
    );
    byId('params').replaceChildren(...labels, this.toExample, this.toPuzzle);
  }

  /** An input keeps only the values that differ from the puzzle's own. */
  private set(valueOf: (field: Field, index: number) => string): void {
    const differing = (this.fields ?? []).flatMap((field, index) =>
      valueOf(field, index) === field.default ? [] : [[field.name, valueOf(field, index)]],
    );
    this.state.setParams(Object.fromEntries(differing));
  }

  private setter(label: string, valueOf: (field: Field) => string): HTMLElement {
    return button(label, () => {
      this.set(valueOf);
      this.state.solve();
    });
  }
}
