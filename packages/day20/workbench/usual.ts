import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^(broadcaster|[%&] *\w+) *-> *\w[\w, ]*$/);

export default looksUsual;
