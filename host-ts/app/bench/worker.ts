// Runs the suites off the page's thread, which they would block for seconds at a time.
import { type NamedWorld, SUITES } from "../../../benches/suites.ts";
import { ignoreWarnings } from "../../io/bytes/input-error.ts";
import { FileSystem } from "../../io/files/file-system.ts";
import { loadWorld } from "../../match/load-world.ts";
import { describeError } from "../browser/dom.ts";
import { loadBrowserPlatform } from "../core-platform.ts";
import { fileMap, namedMap } from "../maps/map-choice.ts";
import { openPack } from "../open-pack.ts";
import type { BenchReply, BenchRequest } from "./protocol.ts";

function reply(message: BenchReply): void {
  self.postMessage(message);
}

async function run(request: BenchRequest): Promise<void> {
  const onProgress = (text: string): void => reply({ kind: "progress", text });
  const [pack, platform] = await Promise.all([
    openPack(request.siteUrl),
    loadBrowserPlatform(request.siteUrl),
  ]);
  const base = new FileSystem([pack], ignoreWarnings);
  const maps: NamedWorld[] = [];
  for (const map of request.maps) {
    const choice = typeof map === "string" ? namedMap(map) : fileMap(map);
    onProgress(`reading ${choice.name}`);
    maps.push({ name: choice.name, world: await loadWorld(base, await choice.open(base), ignoreWarnings) });
  }
  for (const suite of request.suites) {
    reply({
      kind: "suite",
      cases: await SUITES[suite]({ platform, maps, units: request.units, onProgress }),
    });
  }
}

self.onmessage = ({ data }: MessageEvent<BenchRequest>) =>
  run(data).then(
    () => reply({ kind: "finished" }),
    (error: unknown) => reply({ kind: "failed", text: describeError(error) }),
  );
