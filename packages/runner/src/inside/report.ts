import { writeFileSync } from 'node:fs';
import { REPORTS_FD, type Report } from '../protocol';

/** At once, as the day may never give the thread back. */
export function report(message: Report): void {
  writeFileSync(REPORTS_FD, `${JSON.stringify(message)}\n`);
}
