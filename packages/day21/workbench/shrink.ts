import { clearCells, defineShrinker } from '@aoc/core/shrink';
import { isTypical } from './typical';

// Correct programs rely on the size and on the place of S, so only rocks can go.
export default defineShrinker({ isTypical, moves: [clearCells('.', 'S')] });
