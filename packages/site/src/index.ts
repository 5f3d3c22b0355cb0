export { Site, type Connection } from './client';
export { SiteError } from './error';
export { acceptedAs, objectionTo, parseRecord, NEW_RECORD, withReply, type DayRecord } from './record';
export type { Article, PuzzlePage } from './puzzle-page';
export type { Reply } from './reply';
export { durationText, isEventDay, lastDay, puzzleOfTheDay, unlockTime, type PuzzleDate } from './schedule';
export { findToken } from './token';
