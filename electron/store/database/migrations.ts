import first from './migrations/1-first';
import filing from './migrations/2-filing';

/** Migration n takes a library to format n. Once released, a migration never changes. */
export const MIGRATIONS = [first, filing];
