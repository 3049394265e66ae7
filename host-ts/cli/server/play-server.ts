import { createReadStream, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../../io/bytes/input-error.ts";
import { PLAY_META_NAME, type ServedPlay } from "../../ui/play-settings.ts";

export const LOOPBACK = "127.0.0.1";

/** Any other name in the Host header is another site's, pointed at this machine to read its files. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const COMMON_HEADERS = {
  // These two isolate the page, which shared memory needs.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

/** Answers a request and returns true, or returns false to pass it on. `path` is decoded. */
export type Route = (
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
) => boolean | Promise<boolean>;

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(text);
}

export async function sendFile(response: ServerResponse, file: string, size: number): Promise<void> {
  const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type, "Content-Length": size });
  await pipeline(createReadStream(file), response);
}

function withSettings(page: string, served: ServedPlay): string {
  const content = JSON.stringify(served).replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return page.replace("</head>", () => `<meta name="${PLAY_META_NAME}" content="${content}" /></head>`);
}

function sizeOfFile(file: string): number | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

/** The built site, with the command line's settings written into its pages. */
export function siteRoute(folder: string, served: ServedPlay): Route {
  return async (_request, response, path) => {
    const file = join(folder, path === "/" ? "index.html" : path);
    const size = file.startsWith(folder + sep) ? sizeOfFile(file) : undefined;
    if (size === undefined) return false;
    if (extname(file) === ".html") {
      response.writeHead(200, { "Content-Type": CONTENT_TYPES[".html"] });
      response.end(withSettings(readFileSync(file, "utf8"), served));
    } else {
      await sendFile(response, file, size);
    }
    return true;
  };
}

function decodedPath(request: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent((request.url ?? "").split("?")[0]);
  } catch {
    return undefined;
  }
}

async function answer(routes: readonly Route[], request: IncomingMessage, response: ServerResponse) {
  for (const [name, value] of Object.entries(COMMON_HEADERS)) response.setHeader(name, value);
  if (!OWN_HOST.test(request.headers.host ?? "")) return sendText(response, 403, "Not this server's name");
  if (request.method !== "GET" && request.method !== "HEAD") {
    return sendText(response.setHeader("Allow", "GET, HEAD"), 405, "Only GET and HEAD are served");
  }
  const path = decodedPath(request);
  if (path === undefined) return sendText(response, 400, "Not a valid address");
  for (const route of routes) {
    if (await route(request, response, path)) return;
  }
  sendText(response, 404, "Not found");
}

export function createPlayServer(routes: readonly Route[]): Server {
  return createServer((request, response) => {
    answer(routes, request, response).catch((error: unknown) => {
      // Once the body has begun, the usual cause is a tab that was closed.
      if (response.headersSent) response.destroy();
      else if (error instanceof InputError) sendText(response, 404, error.reason);
      else sendText(response, 500, String(error));
    });
  });
}

/** Resolves to the port taken; 0 asks for any free one. */
export function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, LOOPBACK, () => {
      server.off("error", reject);
      const address = server.address();
      resolve(typeof address === "object" && address ? address.port : port);
    });
  });
}
