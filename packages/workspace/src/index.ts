export { caseFileOf, listCases, readExpectation, type CaseFile } from './cases';
export { asBuilt, buildFolder, daysModule, findDays, type DayFolder, type EntryName } from './days';
export * from './places';
export { plainDiskError, readBytes, readText, withFile } from './read';
export { sampleName, samplesOf } from './samples';
export * from './store';
