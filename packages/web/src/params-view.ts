import type { Field, Params } from './messages';
import { button, byId, capitalised, element } from './view';

/** The fields of the open day's parameters. `onChange` gets those that differ from the puzzle's own. */
export function showParams(
  fields: readonly Field[],
  params: Params,
  onChange: (params: Params, solves: boolean) => void,
): void {
  const inputs = fields.map(({ name, default: standard }) =>
    element('input', {
      name,
      value: params[name] ?? standard,
      size: Math.max(6, standard.length),
      autocomplete: 'off',
    }),
  );
  const changed = (values: readonly string[]): Params =>
    Object.fromEntries(
      fields.flatMap((field, index) =>
        values[index] === field.default ? [] : [[field.name, values[index]]],
      ),
    );
  const setAll = (label: string, valueOf: (field: Field) => string): HTMLElement =>
    button(label, () => onChange(changed(fields.map(valueOf)), true));
  for (const input of inputs)
    input.addEventListener('input', () => onChange(changed(inputs.map(({ value }) => value.trim())), false));

  // Whoever has just changed a parameter keeps their place in it.
  const focused = document.activeElement?.closest('#params input')?.getAttribute('name');
  byId('params').replaceChildren(
    ...fields.map(({ about }, index) =>
      element('label', {}, element('span', {}, capitalised(about)), inputs[index]),
    ),
    ...(fields.some(({ example }) => example)
      ? [setAll("Use the example's values", (field) => field.example ?? field.default)]
      : []),
    ...(Object.keys(params).length > 0 ? [setAll("Use the puzzle's values", (field) => field.default)] : []),
  );
  inputs.find(({ name }) => name === focused)?.focus({ preventScroll: true });
}
