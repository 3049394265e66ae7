/** Milliseconds. The import is named after this file: `timer.now`. */
export declare function now(): f64;
