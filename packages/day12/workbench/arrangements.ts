/**
 * Spells out every arrangement, leftmost groups first. Dead ends are remembered, so the time depends on
 * the size of the row and on how many arrangements there are, not on how many nearly work.
 */
export function listArrangements(springs: string, groups: readonly number[]): string[] {
  const found: string[] = [];
  const isDeadEnd = new Uint8Array(groups.length * springs.length);

  function extend(settled: string, group: number): void {
    const at = settled.length;
    if (group === groups.length) {
      if (!springs.includes('#', at))
        found.push(settled.padEnd(springs.length, '.').slice(0, springs.length));
      return;
    }
    const end = at + groups[group];
    if (end > springs.length || isDeadEnd[group * springs.length + at]) return;
    const before = found.length;
    if (springs[end] !== '#' && !springs.slice(at, end).includes('.'))
      extend(`${settled}${'#'.repeat(groups[group])}.`, group + 1);
    if (springs[at] !== '#') extend(`${settled}.`, group);
    if (found.length === before) isDeadEnd[group * springs.length + at] = 1;
  }

  extend('', 0);
  return found;
}
