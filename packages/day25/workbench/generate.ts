import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';

type Wire = readonly [number, number];

/** Names have three letters, so past this size of a half an input grows by its wires alone. */
const LARGEST_HALF = 8000;

function clique(size: number): Wire[] {
  return times(size, (a) => times(a, (b): Wire => [a, b])).flat();
}

/**
 * At least five components that no three wires split. Five that are all joined are such a graph, and it stays
 * one when two wires are pinched together into a new component, or when a wire is added.
 */
function sturdyGraph(random: Random, size: number, extraWires: number): Wire[] {
  const wires = clique(5);
  for (let added = 5; added < size;) {
    const [first, second] = times(2, () => random.integer(0, wires.length - 1));
    const [a, b, c, d] = [...wires[first], ...wires[second]];
    if (new Set([a, b, c, d]).size < 4) continue;
    wires[first] = [added, a];
    wires[second] = [added, c];
    wires.push([added, b], [added, d]);
    added++;
  }
  const taken = new Set(wires.map(([high, low]) => high * size + low));
  for (let tries = 0; tries < extraWires; tries++) {
    const high = random.integer(1, size - 1);
    const low = random.integer(0, high - 1);
    if (!taken.has(high * size + low)) wires.push([high, low]);
    taken.add(high * size + low);
  }
  return wires;
}

function shifted(wires: Wire[], by: number): Wire[] {
  return wires.map(([a, b]) => [a + by, b + by]);
}

/** Lists each wire under one of its ends. */
function write(random: Random, size: number, wires: Wire[]): string {
  const names = random.shuffled(random.distinct(size, () => random.word(3)));
  const lists = times(size, (): string[] => []);
  for (const wire of random.shuffled(wires)) {
    const [from, to] = random.shuffled(wire);
    lists[from].push(names[to]);
  }
  return joinLines(
    random.shuffled(
      lists.flatMap((list, from) => (list.length > 0 ? `${names[from]}: ${list.join(' ')}` : [])),
    ),
  );
}

/** Any cut but the three wires between the halves would split a half, which takes four. */
function twoHalves(random: Random, scale: number): { size: number; halves: Wire[][]; cut: Wire[] } {
  const [left, right] = times(2, () => {
    const wanted = scaledCount(random.integer(690, 810), scale, 5);
    const size = Math.min(wanted, LARGEST_HALF);
    const wires = sturdyGraph(random, size, Math.round(size * 0.23 + (wanted - size) * 3.2));
    return { size, wires, ends: random.distinct(3, () => random.integer(0, size - 1)) };
  });
  return {
    size: left.size + right.size,
    halves: [left.wires, shifted(right.wires, left.size)],
    cut: times(3, (index): Wire => [left.ends[index], left.size + right.ends[index]]),
  };
}

/**
 * In real inputs an end of a cut wire may have only three other wires. Here all six do: each is a new component,
 * made by pinching the cut wire together with a wire of its half.
 */
function withFourWiresAtEachEnd(random: Random): string {
  const { size, halves, cut } = twoHalves(random, 1);
  const added = cut.flatMap((ends, index): Wire[] => {
    const newEnds: Wire = [size + 2 * index, size + 2 * index + 1];
    const pinched = halves.flatMap((half, side) => {
      const wire = random.pick(half.filter((one) => !one.includes(ends[side])));
      half.splice(half.indexOf(wire), 1);
      return [...wire, ends[side]].map((other): Wire => [newEnds[side], other]);
    });
    return [newEnds, ...pinched];
  });
  return write(random, size + 2 * cut.length, [...halves.flat(), ...added]);
}

export default defineGenerator({
  typical(random, scale) {
    const { size, halves, cut } = twoHalves(random, scale);
    return write(random, size, [...halves.flat(), ...cut]);
  },

  rare: [withFourWiresAtEachEnd],

  // Two or three clusters, some of one component, joined by about three wires that may share ends or repeat.
  tricky(random) {
    let size = random.integer(5, 6);
    const wires = sturdyGraph(random, size, random.integer(0, 3));
    for (let clusters = random.pick([1, 1, 2]); clusters > 0; clusters--) {
      const added = random.pick(size > 7 ? [1, 1, 4] : [1, 4, 5, 5, 6]);
      const links = random.distinct(random.pick([0, 2, 3, 3, 3, 3, 3, 3, 4, 4]), () =>
        random.integer(0, size * added - 1),
      );
      wires.push(
        ...shifted(clique(added), size),
        ...links.map((link): Wire => [link % size, size + Math.floor(link / size)]),
      );
      size += added;
    }
    if (random.chance(0.15)) wires.splice(random.integer(0, wires.length - 1), 1);
    wires.push(...times(random.integer(0, 4), () => random.pick(wires)));
    const looped = random.integer(0, size - 1);
    if (random.chance(0.3)) wires.push([looped, looped]);
    return write(random, size, wires);
  },
});
