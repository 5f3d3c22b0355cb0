const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

// A day under test may start a worker on a TypeScript file.
require('@aoc/workspace/loader/workers');

const HOT_GLOBALS =
  'Math, Number, BigInt, Array, Object, String, Symbol, Map, Set, Uint8Array, Uint16Array, Int32Array, Float64Array';

/**
 * In jest's sandbox each read of a global such as `Math` goes through an interceptor, which makes a hot loop
 * hundreds of times slower. A script-level constant of the same name is found first, at no cost.
 */
module.exports = class extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    if (this.context) runInContext(`const { ${HOT_GLOBALS} } = globalThis;`, this.context);
  }
};
