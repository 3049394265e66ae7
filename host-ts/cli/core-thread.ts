// The entry point of a simulation thread in Node.
import { parentPort } from "node:worker_threads";
import { serveCore } from "../core/serve-core.ts";

parentPort?.on(
  "message",
  serveCore((reply) => parentPort?.postMessage(reply)),
);
