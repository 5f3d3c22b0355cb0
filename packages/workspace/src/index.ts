export { asBuilt, buildFolder, daysModule, findDays, type DayFolder, type EntryName } from './days';
