import type { Input } from '@aoc/core';
import { withoutSpaces } from '../src/general/spaces';
import { hashOn } from '../src/index';

export const stepsOf = (input: Input): string[] => withoutSpaces(input).text.split(',');

export function hashOf(text: string): number {
  return [...text].reduce((hash, character) => hashOn(hash, character.charCodeAt(0)), 0);
}
