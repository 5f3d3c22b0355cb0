export { caseFileOf, listCases, readExpectation, textFilesIn, type CaseFile } from './cases';
export {
  asBuilt,
  buildFolder,
  daysModule,
  findDays,
  loadableDays,
  type DayFolder,
  type EntryName,
} from './days';
export * from './listings';
export * from './places';
export { plainDiskError, readBytes, readText, withFile } from './read';
export * from './samples';
export * from './settings';
export * from './store';
