import { Byte, isDigit, isLetter, Names, type Input } from '@aoc/core';
import { offsetWithSpaces, withoutSpaces } from './spaces';

export const REMOVE = -1;
const SHORTEST_STEP = 'a-,'.length;
const LARGEST_FOCAL = Number.MAX_SAFE_INTEGER;

/** The usual form: labels of up to six small letters, and focal lengths of one digit. */
const TIDY_STEPS = /^(?:[a-z]{1,6}(?:=\d|-)(?:,|\n$))+$/;

export interface Steps {
  count: number;
  readonly names: Names;
  /** Per step: the id of its label, its focal length or REMOVE, the hash of its label and that of all of it. */
  readonly labels: Int32Array;
  readonly focals: Float64Array;
  readonly boxes: Uint8Array;
  readonly hashes: Uint8Array;
}

interface Fault {
  readonly at: number;
  readonly expected: string;
}

export function hashOn(hash: number, byte: number): number {
  return ((hash + byte) * 17) & 255;
}

export function boxOf(label: string): number {
  return [...label].reduce((hash, letter) => hashOn(hash, letter.charCodeAt(0)), 0);
}

/** Most inputs have no white space, so it is looked for only when the text does not fit as it is. */
export function parseSteps(input: Input): Steps {
  if (input.textIf(TIDY_STEPS) !== undefined) return readTidySteps(input);
  const asSaved = input.lineCount === 1 && !input.bytes.includes(Byte.Space) ? readSteps(input) : undefined;
  if (asSaved && 'count' in asSaved) return asSaved;
  const outcome = readSteps(withoutSpaces(input));
  if ('count' in outcome) return outcome;
  throw input.expected(offsetWithSpaces(input, outcome.at), outcome.expected);
}

function noSteps(input: Input): Steps {
  const most = Math.floor(input.bytes.length / SHORTEST_STEP);
  return {
    count: 0,
    names: new Names(input, most >> 3),
    labels: new Int32Array(most),
    focals: new Float64Array(most),
    boxes: new Uint8Array(most),
    hashes: new Uint8Array(most),
  };
}

/** Six letters of five bits make one small integer, by which a label that was met before is found. */
function readTidySteps(input: Input): Steps {
  const { bytes } = input;
  const steps = noSteps(input);
  const { names, labels, focals, boxes, hashes } = steps;
  const firstSteps = new Map<number, number>();
  let step = 0;
  for (let at = 0, end = bytes.length; at < end; step++) {
    const start = at;
    let byte = bytes[at];
    let key = 0;
    do key = (key << 5) | (byte & 31);
    while ((byte = bytes[++at]) >= Byte.LowerA);
    const first = firstSteps.get(key);
    let box: number;
    if (first === undefined) {
      firstSteps.set(key, step);
      labels[step] = names.intern(start, at);
      box = hashOf(bytes, start, at);
    } else {
      labels[step] = labels[first];
      box = boxes[first];
    }
    boxes[step] = box;
    // `hashOn`, written out. Storing a hash in a byte takes it modulo 256.
    if (byte === Byte.Minus) {
      focals[step] = REMOVE;
      hashes[step] = (box + byte) * 17;
      at += 2;
    } else {
      const digit = bytes[at + 1];
      focals[step] = digit - Byte.Zero;
      hashes[step] = ((box + byte) * 17 + digit) * 17;
      at += 3;
    }
  }
  steps.count = step;
  return steps;
}

function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = hashOn(hash, bytes[at]);
  return hash;
}

function readSteps(input: Input): Steps | Fault {
  const { bytes } = input;
  const steps = noSteps(input);
  for (let start = 0; ;) {
    const end = readStep(bytes, start, steps);
    if (typeof end !== 'number') return end;
    if (end === bytes.length - 1) return steps;
    if (bytes[end] !== Byte.Comma) return { at: end, expected: '"," or the end of the input' };
    start = end + 1;
  }
}

/** Adds one step, and gives the offset after it. */
function readStep(bytes: Uint8Array, start: number, steps: Steps): number | Fault {
  let at = start;
  let byte = bytes[at];
  let box = 0;
  for (; isLetter(byte); byte = bytes[++at]) box = hashOn(box, byte);
  if (at === start) return { at, expected: 'a label' };
  const label = steps.names.intern(start, at);

  let hash = hashOn(box, byte);
  let focal = REMOVE;
  if (byte === Byte.Equals) {
    const digits = ++at;
    for (focal = 0, byte = bytes[at]; isDigit(byte); byte = bytes[++at]) {
      focal = focal * 10 + (byte - Byte.Zero);
      hash = hashOn(hash, byte);
    }
    if (at === digits) return { at, expected: 'a focal length' };
    if (focal > LARGEST_FOCAL)
      return { at: digits, expected: `a focal length of at most ${LARGEST_FOCAL} (2^53 - 1)` };
  } else if (byte === Byte.Minus) at++;
  else return { at, expected: '"=" or "-"' };

  const step = steps.count++;
  steps.labels[step] = label;
  steps.focals[step] = focal;
  steps.boxes[step] = box;
  steps.hashes[step] = hash;
  return at;
}
