/**
 * Day 25, the plain way: lay paths that share no wire from one component to another. If three is the most, the two
 * are on different sides, and all that the first still reaches is its side.
 *
 * It leans on what real inputs have: there is exactly one cut of three wires, and no smaller one.
 */
import { breadthFirst, defineDay, floodFill, Graph, lines, NoAnswer, ValueSet, windows } from '@aoc/core';

/** The components on the side of `source`, if no fourth path leads to `target`. */
function sideOfCut(graph: Graph<string>, source: string, target: string): string[] | undefined {
  const taken = new ValueSet<[from: string, to: string]>();
  const alongFreeWires = (from: string): string[] =>
    graph.neighbours(from).filter((to) => !taken.has([from, to]));
  for (let paths = 0; paths < 4; paths++) {
    const path = breadthFirst(source, alongFreeWires).pathTo(target);
    if (!path) return floodFill(source, alongFreeWires);
    // Going against an earlier path frees the wire: the two paths swap their tails.
    for (const [from, to] of windows(path, 2)) if (!taken.delete([to, from])) taken.add([from, to]);
  }
  return undefined;
}

function wiresOn(line: string): string[][] {
  const [component, ...others] = line.split(/:? /);
  return others.map((other) => [component, other]);
}

export default defineDay({
  day: 25,
  parse: (input) => new Graph(lines(input).flatMap(wiresOn)),
  part1(graph) {
    const [source, ...others] = floodFill(graph.nodes[0], (from) => graph.neighbours(from));
    // The farthest component is most likely on the other side.
    for (const target of others.reverse()) {
      const side = sideOfCut(graph, source, target);
      if (side) return side.length * (graph.nodes.length - side.length);
    }
    throw new NoAnswer('none', 'no three wires split the components in two');
  },
});
