import { statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { basename, join, resolve } from "node:path";
import { packFolder } from "../../io/archive/pack-folder.ts";
import { diskFolder, statOf } from "../files/disk.ts";
import { type Route, sendFile } from "./play-server.ts";

export const SAVES_ADDRESS = "saves";
const POLL_MS = 250;

/** Where the page finds a map that lies on disk. */
export function mapAddress(map: string, folder = "map"): string {
  return `${folder}/${encodeURIComponent(basename(resolve(map)))}`;
}

/** Serves the map as it is on disk at each request. A folder goes out as an archive. */
export function mapRoute(map: string, address = mapAddress(map)): Route {
  const ownPath = `/${decodeURIComponent(address)}`;
  return async (_request, response, path) => {
    if (path !== ownPath) return false;
    const stats = statOf(map);
    if (stats.isDirectory()) {
      const archive = await packFolder(diskFolder(map));
      response.writeHead(200, {
        "Content-Type": "application/octet-stream",
        "Content-Length": archive.length,
      });
      response.end(archive);
    } else {
      await sendFile(response, map, stats.size);
    }
    return true;
  };
}

/** Differs after any save. Undefined in mid-save, when an editor may have moved the old file away. */
function fingerprint(map: string): string | undefined {
  try {
    const inside = statSync(map).isDirectory() ? diskFolder(map).paths : [""];
    const files = inside.map((path) => (path ? join(map, path) : map));
    const stamps = files.map((file) => {
      const { size, mtimeMs } = statSync(file);
      return `${file} ${size} ${mtimeMs}`;
    });
    return stamps.join("\n");
  } catch {
    return undefined;
  }
}

/**
 * An event stream with a message for each save. It polls, since `fs.watch` loses a file or folder that is
 * replaced by renaming, and it waits until the map stops changing, so that half a save is not loaded.
 */
export function savesRoute(map: string): Route {
  const listeners = new Set<ServerResponse>();
  let announced = fingerprint(map);
  let last = announced;
  const poll = (): void => {
    const now = fingerprint(map);
    if (now !== undefined && now === last && now !== announced) {
      announced = now;
      for (const listener of listeners) listener.write("data: saved\n\n");
    }
    last = now;
  };
  setInterval(poll, POLL_MS).unref();
  return (_request, response, path) => {
    if (path !== `/${SAVES_ADDRESS}`) return false;
    response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
    listeners.add(response);
    response.on("close", () => listeners.delete(response));
    return true;
  };
}
