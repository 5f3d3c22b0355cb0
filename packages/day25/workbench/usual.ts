import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^[a-z]{3} *: *[a-z]{3}( +[a-z]{3})*$/i);

export default looksUsual;
