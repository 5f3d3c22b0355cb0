import { createTreeWithEmptyWorkspace } from '@nx/devkit/testing';
import generateDay, { chooseDay } from '../src/generator/day';
import { median } from '../src/peers/measure';
import { chart, withTables } from '../src/peers/report';

describe('the generator', () => {
  function workspace() {
    const tree = createTreeWithEmptyWorkspace({ formatter: 'prettier' });
    tree.write('packages/day07/package.json', '{}');
    return tree;
  }

  it('writes a title as text', async () => {
    const tree = workspace();
    await generateDay(tree, { day: 3, year: 2024, title: 'It\'s "odd" `${1}`' });
    expect(tree.read('packages/2024-day03/src/index.ts', 'utf8')).toMatch(
      /year: 2024,\s+day: 3,\s+title: .It.*odd.*`\$\{1\}`.,/,
    );
  });

  it("gives an event's last day one part", async () => {
    const tree = workspace();
    await generateDay(tree, { day: 'day12', year: 2025 });
    expect(tree.read('packages/2025-day12/src/index.ts', 'utf8')).not.toContain('part2');
  });

  it("takes today's puzzle during an event, and asks for a day at any other time", () => {
    expect(chooseDay({}, '2023', Date.parse('2025-12-04T05:00Z'))).toEqual({ year: 2025, day: 4 });
    expect(() => chooseDay({}, undefined, Date.parse('2025-12-13T05:00Z'))).toThrow('Name a day');
  });

  it.each([
    [{ day: 7, year: 2023 }, 'add --as mine'],
    [{ day: 8, year: 2023, as: 'mine' }, 'no day08 to make a variant of'],
    [{ day: 7, year: 2023, as: '../x' }, 'cannot name a variant'],
    [{ day: 0 }, 'its days are 1 to'],
    [{ day: '../x' }, 'There is no day'],
    [{ day: 13, year: 2025 }, 'its days are 1 to 12'],
    [{ day: 1, year: 2014 }, 'There is no event'],
    [{ day: 1, year: 2999 }, 'There is no event'],
  ])('refuses %j and changes nothing', async (options, message) => {
    const tree = workspace();
    const before = tree.listChanges();
    await expect(generateDay(tree, options)).rejects.toThrow(message);
    expect(tree.listChanges()).toEqual(before);
  });
});

it('writes the peer figures between the marks of a page, and leaves the rest', () => {
  const day = {
    day: 1,
    warm: { ours: 1, peer: 100 },
    cold: { ours: 4, peer: 10 },
    process: { ours: 30, peer: 20, megabytes: 44 },
  };
  const figures = { setting: 'Here.', days: [day], nx: { ours: 3, peer: 2 } };
  const page = withTables(
    'Before\n<!-- written by `npm run peers` -->\nstale\n<!-- end of the written part -->\nAfter',
    figures,
  );
  expect(page).toMatch(
    /^Before\n.*\n\nHere.\n[^]*\| 1 \| 1.00 \| 100 \| 100.0x \| 4.00 \| 10.0 \| 1.50x \| 44 \|\n\n.*\nAfter$/,
  );
  expect(chart(figures).match(/(?<=cy=")[\d.]+/g)).toEqual(['88.0', '176.0']);
  expect(median([9, 1, 2, 4])).toBe(3);
});
