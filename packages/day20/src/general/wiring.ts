/** What the general methods need to know of a circuit beyond each module's outputs. */
import { count } from '@aoc/core';
import type { Circuit, Module } from '../circuit';

/** By id, the modules that send to a module, once for each wire. */
export function findInputs({ modules }: Circuit): Module[][] {
  const inputs = modules.map((): Module[] => []);
  for (const module of modules) for (const { id } of module.outputs) inputs[id].push(module);
  return inputs;
}

const answersAll = ({ kind }: Module): boolean => kind === 'conjunction' || kind === 'broadcaster';

/**
 * Conjunctions and the broadcaster answer every pulse, so a loop of them never falls silent. This gives, by id,
 * whether a module leads into such a loop. Those are the ones that remain when all dead ends are taken away.
 */
export function findEchoes(circuit: Circuit): boolean[] {
  const inputs = findInputs(circuit);
  const waysOn = circuit.modules.map((module) =>
    answersAll(module) ? count(module.outputs, answersAll) : 0,
  );
  const deadEnds = circuit.modules.filter((module) => answersAll(module) && waysOn[module.id] === 0);
  for (const { id } of deadEnds) {
    for (const input of inputs[id]) if (answersAll(input) && --waysOn[input.id] === 0) deadEnds.push(input);
  }
  return waysOn.map((ways) => ways > 0);
}
