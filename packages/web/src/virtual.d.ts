/// <reference types="vite/client" />

// `vite.config.js` writes these two modules from the days' folders.
declare module 'virtual:days' {
  const days: import('@aoc/calendar/engine').Calendar;
  export default days;
}

declare module 'virtual:day-pages' {
  const pages: readonly import('./day-view').DayPage[];
  export default pages;
}
