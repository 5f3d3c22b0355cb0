/** The year that we solve, and that is meant where no other is named. */
export const HOME_YEAR = 2023;
