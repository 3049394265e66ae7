// What a script may use up. None of these reads a clock, so a script that passes one does so on every machine alike.

/** For one thread between two sleeps: ten times the game's. */
export const DEFAULT_OPERATIONS = 30_000_000;
/** The most that can be asked for in its place. */
export const MOST_OPERATIONS = 2 ** 30;
/** All the threads of one tick together get this many times a thread's operations. */
export const THREADS_WORTH_A_TICK = 10;
/** What a call to a native costs, besides what it charges for work that grows. */
export const NATIVE_OPERATIONS = 10;
/** A function that has run out of operations this often is not started again. */
export const MOST_EXHAUSTIONS = 3;
/** Threads inside threads: triggers that fire triggers, enumerations and filters. */
export const MOST_NESTED_THREADS = 100;
/** Calls of one thread inside each other. */
export const MOST_CALL_DEPTH = 1000;
export const MOST_SLEEPING_THREADS = 200_000;
export const MOST_HANDLES = 2_000_000;
/** In characters. */
export const LONGEST_STRING = 65_536;
/** Over all hashtables and game caches. */
export const MOST_STORED_VALUES = 4_000_000;
export const MOST_LISTED_ERRORS = 200;
