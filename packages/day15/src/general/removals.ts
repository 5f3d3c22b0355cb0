/**
 * In V8, a key that is deleted from a `Map` slows each later search for that key, until the map is rebuilt. In a
 * full box that is seldom, so putting one lens in and taking it out again and again would take quadratic time.
 */

/** Only the steps after each label's last removal. They leave the same boxes, and take nothing out. */
export function lastingSteps<Step extends { label: string; focalLength: number | undefined }>(
  steps: readonly Step[],
): Step[] {
  const lastRemoval = new Map<string, number>();
  for (const [index, { label, focalLength }] of steps.entries())
    if (focalLength === undefined) lastRemoval.set(label, index);
  return steps.filter(({ label }, index) => index > (lastRemoval.get(label) ?? -1));
}
