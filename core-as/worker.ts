// The module that steps, on a worker or inline. Several instances share one memory, so it has no heap and
// no data of its own, and its globals hold nothing from one call to the next.

export { step } from "./sim/step";
export { serveJobs } from "./sim/trips/job-board";
