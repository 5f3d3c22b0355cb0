// Everything but the list of days, for front ends that find the days themselves.
export { dayNumber, daysOf, findDay, loadedOnce, type Calendar, type Entry, type Lazy } from './calendar';
export { otherDayRemark, recognise } from './recognise';
export { solveDay } from './solve';
