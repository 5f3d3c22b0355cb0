import { writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { REPORTS_FD, type Report } from '../protocol';

/** At once, as the day may never give the thread back. */
export function report(message: Report): void {
  writeFileSync(REPORTS_FD, `${serialize(message).toString('base64')}\n`);
}
