/** For the front ends. A day needs only `show`. */
export { filming } from './camera';
export type { Change } from './change';
export { BLANK, isSheet, readTile, type Frame, type Shape, type Tile } from './frame';
export { isBackground } from './picture';
export { Projector } from './projector';
export { Recording } from './recording';
