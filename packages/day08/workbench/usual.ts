import type { LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = ({ lines: [turns, ...nodes] }) =>
  /^[LR]+$/i.test(turns) && nodes.every((line) => line === '' || /^\w+ *= *\( *\w+ *, *\w+ *\)$/.test(line));

export default looksUsual;
