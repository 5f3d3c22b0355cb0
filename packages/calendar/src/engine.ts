// Everything but the list of days, which each front end gets from its bundler or launcher.
export { daysOf, findDay, originalOf, solutionOf, type Calendar, type Entry, type Lazy } from './calendar';
export { otherDayRemark, recognise } from './recognise';
export { solveDay, withLikelyCause } from './solve';
