import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^[RDLU] +\d+ *\( *# *[\da-f]{6} *\)$/i);

export default looksUsual;
