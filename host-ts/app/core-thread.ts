// The entry point of a simulation thread in the browser.
import type { ThreadRequest } from "../core/platform.ts";
import { serveCore } from "../core/serve-core.ts";

const handleRequest = serveCore((reply) => self.postMessage(reply));
self.onmessage = (event: MessageEvent<ThreadRequest>) => handleRequest(event.data);
