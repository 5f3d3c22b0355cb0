import { Side, SIDES, type Bricks } from './bricks';
import type { Skyline } from './skyline';
import { SupportTree, type Pile } from './support-tree';

/** Lets the bricks fall, in the order given, onto an empty skyline. */
export function drop(
  { count, sides }: Bricks,
  order: Int32Array,
  emptySkyline: (supports: SupportTree) => Skyline,
): Pile {
  const supports = new SupportTree(count);
  const skyline = emptySkyline(supports);
  for (let index = 0; index < count; index++) {
    const brick = order[index];
    supports.attach(brick, skyline.lay(brick));
    const thickness = sides[brick * SIDES + Side.MaxZ] - sides[brick * SIDES + Side.MinZ] + 1;
    skyline.setTop(brick, skyline.height + thickness);
  }
  return { supports, tops: skyline.tops };
}
