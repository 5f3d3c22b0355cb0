import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^\d+( *, *\d+){2} *~ *\d+( *, *\d+){2}$/);

export default looksUsual;
