export default {
  base: './',
  // As a module, the worker loads each day only when it is needed.
  worker: { format: 'es' },
};
