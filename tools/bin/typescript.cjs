// `typescript.cjs <name> [argument]...`: calls the default export of a file in `tools/src/scripts`.
'use strict';
require('@aoc/workspace/loader');
const { join } = require('node:path');

const [name, ...args] = process.argv.slice(2);
import(`../src/scripts/${name}.ts`).then(({ default: run }) => run(join(__dirname, '..', '..'), args));
