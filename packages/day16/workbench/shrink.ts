import { clearCells, defineShrinker, squareGrids } from '@aoc/core/shrink';

export default defineShrinker({
  ...squareGrids(110, './\\|-', clearCells('.')),
  hint: 'A beam that comes to a tile with a heading that it has had there before lights nothing new. Only the splitters need to remember that.',
});
