export { flawIn } from './answer-form';
export { Site, type Connection } from './client';
export { SiteError } from './error';
export { confirmExamples, guessExamples, type Example } from './examples';
export type { Article, PuzzlePage } from './puzzle-page';
export type { Reply } from './reply';
export { findToken, TOKEN_VARIABLES } from './token';
export type { Manifest } from './user-agent';
