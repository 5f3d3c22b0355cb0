import { defineReference, groups, records, tooBig } from '@aoc/testkit/reference';

export default defineReference({
  parse: (lines) =>
    records(lines).flatMap((line) => {
      const [from, others] = groups(line, /^([a-z\d]+) ?: ?([a-z\d]+(?: [a-z\d]+)*)$/i);
      return others.split(' ').map((to) => [from, to].sort());
    }),

  /** Tries every way to put the components into two groups. */
  part1(listed) {
    const names = [...new Set(listed.flat())];
    if (names.length > 18) tooBig();
    const wires = [...new Set(listed.map(String))].map((wire) =>
      wire.split(',').map((name) => names.indexOf(name)),
    );
    const products: number[] = [];
    for (let group = 1, end = 2 ** (names.length - 1); group < end; group++) {
      let cut = 0;
      for (let at = 0; at < wires.length && cut <= 3; at++)
        cut += ((group >> wires[at][0]) ^ (group >> wires[at][1])) & 1;
      if (cut < 3) return 'none';
      if (cut > 3) continue;
      const size = group.toString(2).replaceAll('0', '').length;
      products.push(size * (names.length - size));
    }
    return products.length > 1 ? 'several' : (products[0] ?? 'none');
  },
});
