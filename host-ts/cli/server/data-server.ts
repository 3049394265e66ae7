// Serves the install named by `play --data` to the page, on this computer only.
// A request is looked up among the files that the install mounts; its path is never joined to a folder.
import { createReadStream } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream";
import { InputError, type Warn } from "../../io/bytes/input-error.ts";
import { mountInstall } from "../../io/files/install.ts";
import { FILES_ADDRESS, LISTING_ADDRESS, type ServedListing } from "../../io/files/served-install.ts";
import { diskFolder, statOf } from "../files/disk.ts";

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;
const LOOPBACK_ADDRESS = /^(?:(?:::ffff:)?127\.[\d.]+|::1)$/;
const PRIVATE_HEADERS = {
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

export interface DataServer {
  /** What was found in the folder, as one line to print. Undefined without a folder. */
  readonly summary: string | undefined;
  /** Answers a request under /install/ and gives true. Leaves any other alone and gives false. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
}

/**
 * Mount it first in a server that listens on 127.0.0.1: `if (data.handle(request, response)) return;`.
 * Without a folder it tells the page that there is no install. Throws `InputError` for a folder that is none.
 */
export async function createDataServer(dataFolder: string | undefined, warn: Warn): Promise<DataServer> {
  const folder = dataFolder === undefined ? undefined : diskFolder(dataFolder, warn);
  const install = folder && (await mountInstall(folder, warn));
  const served = new Set(install?.files);
  const listing: ServedListing | undefined = folder && {
    name: folder.name,
    files: [...served].map((path) => [path, statOf(folder.locate(path)).size]),
  };
  const listingText = JSON.stringify(listing ?? null);

  function answer(address: string, request: IncomingMessage, response: ServerResponse): void {
    const path = decodePath(address.slice(FILES_ADDRESS.length));
    if (!isFromThisComputer(request)) {
      refuse(response, 403, "An install is served only to pages of this server, on this computer.");
    } else if (request.method !== "GET" && request.method !== "HEAD") {
      refuse(response, 405, "Only GET and HEAD are served.", { Allow: "GET, HEAD" });
    } else if (address === LISTING_ADDRESS) {
      response.writeHead(200, { ...PRIVATE_HEADERS, "Content-Type": "application/json" }).end(listingText);
    } else if (folder && served.has(path)) {
      sendFile(folder.locate(path), request, response);
    } else {
      refuse(response, 404, "The install has no such file.");
    }
  }

  return {
    summary: install?.summary,
    handle(request, response) {
      const address = (request.url ?? "").split("?")[0].slice(1);
      if (address !== LISTING_ADDRESS && !address.startsWith(FILES_ADDRESS)) return false;
      try {
        answer(address, request, response);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refuse(response, 404, error.reason);
      }
      return true;
    },
  };
}

/** The Host check stops a site that has pointed its own name at 127.0.0.1. */
function isFromThisComputer({ headers, socket }: IncomingMessage): boolean {
  const site = headers["sec-fetch-site"];
  return (
    LOOPBACK_ADDRESS.test(socket.remoteAddress ?? "") &&
    LOOPBACK_HOST.test(headers.host ?? "") &&
    (site === undefined || site === "same-origin" || site === "none")
  );
}

function decodePath(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return "";
  }
}

function sendFile(path: string, request: IncomingMessage, response: ServerResponse): void {
  const { size } = statOf(path);
  const range = parseRange(request.headers.range, size);
  const { start, end } = range ?? { start: 0, end: size };
  if (range && start >= end) {
    refuse(response, 416, "That range lies outside the file.", { "Content-Range": `bytes */${size}` });
    return;
  }
  response.writeHead(range ? 206 : 200, {
    ...PRIVATE_HEADERS,
    "Accept-Ranges": "bytes",
    "Content-Type": "application/octet-stream",
    "Content-Length": end - start,
    ...(range && { "Content-Range": `bytes ${start}-${end - 1}/${size}` }),
  });
  if (request.method === "HEAD" || start === end) response.end();
  // On a failure the pipeline closes both ends, which is all there is to do once the headers have gone.
  else pipeline(createReadStream(path, { start, end: end - 1 }), response, () => {});
}

/** One range of bytes, with an exclusive end. Any other kind of range is ignored, as HTTP allows. */
function parseRange(header: string | undefined, size: number): { start: number; end: number } | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? "") ?? [];
  if (first) return { start: Number(first), end: last ? Math.min(Number(last) + 1, size) : size };
  return last ? { start: Math.max(0, size - Number(last)), end: size } : undefined;
}

function refuse(response: ServerResponse, status: number, text: string, headers = {}): void {
  response.writeHead(status, { ...PRIVATE_HEADERS, "Content-Type": "text/plain; charset=utf-8", ...headers });
  response.end(`${text}\n`);
}
