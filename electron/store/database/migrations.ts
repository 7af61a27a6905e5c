import first from './migrations/1-first';
import filing from './migrations/2-filing';
import record from './migrations/3-record';
import additions from './migrations/4-additions';
import decisions from './migrations/5-decisions';
import finding from './migrations/6-finding';

/** Migration n takes a library to format n. Once released, a migration never changes. */
export const MIGRATIONS = [first, filing, record, additions, decisions, finding];
