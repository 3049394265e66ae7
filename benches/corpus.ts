import { fileURLToPath } from "node:url";

/** The folder of real files that tests and benchmarks use where it exists. */
export const CORPUS_FOLDER =
  process.env.WARFLOW_CORPUS ?? fileURLToPath(new URL("../../shared/corpus", import.meta.url));
