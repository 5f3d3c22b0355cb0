/** Chooses each part's place. Mostly the right answers show it. If not, the output must leave no other choice. */
import { sortedBy, type Part } from '@aoc/core';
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
const FARTHEST = 99;
/** What a sum, a product or a search starts from, and so what a program says when it finds nothing. */
const BLANK = /^(0|-?1|2147483647|4294967295|9223372036854775807|18446744073709551615|nan|-?inf(inity)?)$/i;

export const otherPart = (part: Part): Part => (part === 1 ? 2 : 1);
export const isNear = ({ fit }: Candidate, part: Part): boolean => fit[part].distance < NEAR;
const isListed: Test = ({ place }) => place.of === undefined;
const isBlank: Test = ({ value, isAnnounced }) => isAnnounced && BLANK.test(value);
/** In a list, two indexes may lead to one value. */
const areSame = (a: Candidate, b: Candidate | undefined): boolean =>
  a === b || (isListed(a) && a.line === b?.line && a.value === b.value);

/** Keeps those that pass each test in turn, unless none does. Gives one only if that leaves no choice of values. */
function likeliest(candidates: readonly Candidate[], part: Part): Candidate | undefined {
  const tests: Test[] = [
    ({ sureLabel }) => sureLabel === part,
    ({ isSolid }) => isSolid,
    (one) => isNear(one, part),
    ({ isAnnounced }) => isAnnounced,
    (one) => !isListed(one),
    ({ label }) => label === part,
    (one) => one.isConstant || (one.place.of === 2 && one.place.index === part - 1 && isNear(one, part)),
  ];
  const left = tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), candidates);
  return new Set(left.map(({ value }) => value)).size === 1 ? left[0] : undefined;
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
  const claims = open.filter(({ sureLabel, isConstant }) => sureLabel === part && !isConstant);
  const claim = likeliest(claims, part);
  if (!claim || layout[part]?.label === part) return layout;
  if (!isNear(claim, part) && (layout[part] || isListed(claim) || !claim.isSolid)) return layout;
  if (!areSame(claim, layout[otherPart(part)])) return { ...layout, [part]: claim };
  // People often turn part 1 into part 2 and leave its label, but not the other way round.
  return part === 2 ? { 2: claim } : layout;
}

/** Beside one part's answer, the other's is the value that is printed in the same way, and in order. */
function withSibling(layout: Layout, open: readonly Candidate[], part: Part, wishes: Wishes): Layout {
  const other = layout[otherPart(part)];
  if (layout[part] || !other) return layout;
  const isSibling: Test = (one) => {
    const isAlike =
      one.place.of === other.place.of && one.context.slice(0, -1) === other.context.slice(0, -1);
    if (one.label) return isAlike && one.label === part && one !== other && !isListed(one);
    const isInOrder = !areSame(one, other) && open.indexOf(one) > open.indexOf(other) === (part === 2);
    const isAboutRight = isNear(one, part) && !one.fit[otherPart(part)].isSettled;
    const isShown = one.isAnnounced || one.context === other.context || one.fit[part].score > 0;
    return isInOrder && isShown && (isAboutRight || part === wishes.part || !!wishes.pattern);
  };
  const siblings = open.filter((one) => one.isSolid && !one.isConstant && isSibling(one));
  return { ...layout, [part]: likeliest(siblings, part) };
}

/** No value is right for any of these parts. So the program is wrong, if one value stands out as its answer. */
function byLoneValue(open: readonly Candidate[], parts: readonly Part[]): Layout {
  const left = open.filter((one) => !one.isConstant || isBlank(one));
  const claims = parts.flatMap((part) => {
    const one = likeliest(left, part);
    const standsOut = one && !isListed(one) && (one.isAnnounced || one.label === part || left.length === 1);
    if (!one || !(standsOut || isNear(one, part))) return [];
    // A label in words decides, or else right answers and a near size. Where both parts fit alike, part 1 comes first.
    const { score, distance } = one.fit[part];
    const far = one.isConstant ? FARTHEST : Math.min(FARTHEST, Math.max(NEAR, distance));
    return { one, part, rank: one.sureLabel === part ? Infinity : score - far + Number(one.label === part) };
  });
  const best = sortedBy(claims, ({ rank }) => -rank).at(0);
  return best ? { [best.part]: best.one } : {};
}

export function layoutOf(all: readonly Candidate[], parts: readonly Part[], wishes: Wishes): Layout {
  // These may be taken though the right answers do not show them. Of a list, that is its last value at most.
  const open = all.filter((one) => !one.isAside && (!isListed(one) || one.place.index === -1));
  const labelled = parts.reduce((soFar, part) => withLabelled(soFar, open, part), byRightAnswers(all, parts));
  const withSiblings = (layout: Layout): Layout =>
    parts.reduce((soFar, part) => withSibling(soFar, open, part, wishes), layout);
  const [layout, asked] = [withSiblings(labelled), wishes.part ? [wishes.part] : parts];
  if (asked.some((part) => layout[part])) return layout;
  // If the other part is found and this one is named, the user may mean that same value, unless it has a label.
  const isLeft: Test = (one) => one.isAnnounced && !(one.label && one === layout[one.label]);
  return withSiblings(byLoneValue((layout[1] ?? layout[2]) ? open.filter(isLeft) : open, asked));
}
