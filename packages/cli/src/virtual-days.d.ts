// The bundler writes this module from the days' folders; see `packages/workspace/src/days.ts`.
declare module 'virtual:days' {
  const days: import('@aoc/calendar/engine').Calendar;
  export default days;
}
