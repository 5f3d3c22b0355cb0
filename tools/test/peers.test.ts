import { median } from '../src/peers/measure';
import { chart, withTables } from '../src/peers/report';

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
