import { verdictOn } from '../src/guess';

it.each([
  '1234567',
  ' 1,234,567 ',
  '1.234.567',
  '1 234 567',
  '1\u202f234\u202f567',
  "1'234'567",
  '1_234_567',
  '12,34,567',
])('reads %j as 1234567', (typed) => expect(verdictOn(typed, '1234567')).toBe('right'));

it.each(['', '12.5', '1,25', '1,234.567', '1234,567', '1e3'])('does not judge %j', (typed) =>
  expect(verdictOn(typed, '125')).toBe('type a whole number'),
);

it('compares exactly, with a sign', () => {
  expect([verdictOn('9,007,199,254,740,993', '9007199254740992'), verdictOn('−1,000', '-999')]).toEqual([
    'too high',
    'too low',
  ]);
});
