/** Chooses each part's place. Mostly the right answers show it. If not, the output must leave no other choice. */
import { maxBy, sortedBy, type Part } from '@aoc/core';
import type { Advice } from '../program';
import type { Candidate } from './places';

export type Layout = Partial<Record<Part, Candidate>>;
type Test = (one: Candidate) => boolean;

export interface Wishes {
  /** The part that the user says the program answers. */
  readonly part?: Part;
  /** Where the user says the answer is. */
  readonly pattern?: RegExp;
  readonly advice?: Advice;
}

/** Most wrong answers are within this factor of the right one. A value that is twice it may be a step on the way. */
const NEAR = Math.log(1.8);
/** What a sum, a product or a search starts from, and so what a program says when it finds nothing. */
const BLANK = /^(0|-?1|2147483647|4294967295|9223372036854775807|18446744073709551615|nan|-?inf(inity)?)$/i;

export const otherPart = (part: Part): Part => (part === 1 ? 2 : 1);
export const isNear = ({ fit }: Candidate, part: Part): boolean => fit[part].distance < NEAR;
const isListed: Test = ({ place }) => place.of === undefined;
const isBlank: Test = ({ value, line }) => BLANK.test(value) && !(value === '1' && /^1[.):]/.test(line));
/** In a list, two indexes may lead to one value. */
const areSame = (a: Candidate, b: Candidate | undefined): boolean =>
  a === b || (isListed(a) && a.line === b?.line && a.value === b.value);

/** Keeps those that pass each test in turn, unless none does. Gives one only if that leaves no choice of values. */
function single(candidates: Candidate[], ...tests: Test[]): Candidate | undefined {
  const left = tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), candidates);
  return new Set(left.map(({ value }) => value)).size === 1 ? left[0] : undefined;
}

function likeliest(candidates: Candidate[], part: Part): Candidate | undefined {
  return single(
    candidates,
    ({ label }) => label === part,
    ({ isSolid }) => isSolid,
    (one) => isNear(one, part),
    ({ isAnnounced }) => isAnnounced,
    ({ isConstant }) => isConstant,
  );
}

/** The places where the right answers stand most often. */
function byRightAnswers(all: readonly Candidate[], parts: readonly Part[]): Layout {
  const layout: Layout = {};
  const claims = parts.flatMap((part) =>
    all.filter(({ fit, isConstant }) => fit[part].isSettled && !isConstant).map((one) => ({ one, part })),
  );
  const plainFirst = sortedBy(claims, ({ one, part }) => (one.label === part ? 0 : one.isAnnounced ? 1 : 2));
  for (const { one, part } of sortedBy(plainFirst, (claim) => -claim.one.fit[claim.part].matches))
    if (!areSame(one, layout[otherPart(part)])) layout[part] ??= one;
  return layout;
}

/** A label says which value is the answer, even where a debug line has the right one. */
function withLabelled(layout: Layout, open: readonly Candidate[], part: Part): Layout {
  const claim = likeliest(
    open.filter(({ label, isConstant }) => label === part && !isConstant),
    part,
  );
  if (!claim || layout[part]?.label === part) return layout;
  if (!isNear(claim, part) && (layout[part] || isListed(claim) || !claim.isSolid)) return layout;
  if (!areSame(claim, layout[otherPart(part)])) return { ...layout, [part]: claim };
  // People often turn part 1 into part 2 and leave its label, but not the other way round.
  return part === 2 ? { 2: claim } : layout;
}

/** Exactly two values are the two answers in order, if they are about right or the user says so. */
function withOneOfPair(layout: Layout, open: readonly Candidate[], part: Part, wishes: Wishes): Layout {
  const pair = open.filter(({ isSolid, isConstant }) => isSolid && !isConstant);
  const [one, other] = [pair[part - 1], otherPart(part)];
  if (layout[part] || pair.length !== 2 || isListed(one) || areSame(one, layout[other])) return layout;
  const isNamed = part === wishes.part && !isNear(pair[other - 1], part);
  const isAboutRight = isNear(one, part) && one.fit[part].matches >= one.fit[other].matches;
  const fits = (isAboutRight || isNamed) && (one.isAnnounced || one.fit[part].score > 0);
  return fits || wishes.pattern ? { ...layout, [part]: one } : layout;
}

/** No value is right for any of these parts. So the program is wrong, if one value stands out as its answer. */
function byLoneValue(open: readonly Candidate[], parts: readonly Part[]): Layout {
  const left = open.filter((one) => !one.isConstant || isBlank(one));
  const claims = parts.flatMap((part) => {
    const one = likeliest(left, part);
    const standsOut = one && !isListed(one) && (one.isAnnounced || one.label === part || left.length === 1);
    return one && (standsOut || isNear(one, part)) ? { one, part } : [];
  });
  if (claims.length === 0) return {};
  // The label decides, then the right answers, then the size. If it fits both parts, part 1 comes first.
  const { one, part } = maxBy(claims, (claim) => {
    const { score, distance } = claim.one.fit[claim.part];
    const far = claim.one.isConstant ? 0 : Math.max(NEAR, distance);
    return claim.one.label === claim.part ? Infinity : score > 0 ? score : -far;
  });
  return { [part]: one };
}

export function layoutOf(all: readonly Candidate[], parts: readonly Part[], wishes: Wishes): Layout {
  // These may be taken though the right answers do not show them. Of a list, that is its last value at most.
  const open = all.filter((one) => !one.isAside && (!isListed(one) || one.place.index === -1));
  const labelled = parts.reduce((soFar, part) => withLabelled(soFar, open, part), byRightAnswers(all, parts));
  const layout = parts.reduce((soFar, part) => withOneOfPair(soFar, open, part, wishes), labelled);
  const asked = wishes.part ? [wishes.part] : parts;
  if (asked.some((part) => layout[part])) return layout;
  // If the other part is found and this one is named, the user may mean that same value, unless it has a label.
  const isLeft: Test = (one) => one.isAnnounced && !(one.label && one === layout[one.label]);
  return byLoneValue((layout[1] ?? layout[2]) ? open.filter(isLeft) : open, asked);
}
