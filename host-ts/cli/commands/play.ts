import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Server } from "node:http";
import type { Command } from "commander";
import { InputError, ignoreWarnings } from "../../io/bytes/input-error.ts";
import { needsNoArmies } from "../../io/map/built-in.ts";
import { mapToPlay } from "../../io/map/campaign.ts";
import { loadMap } from "../../io/map/load-map.ts";
import { DEFAULT_MAP, DEFAULT_UNITS, MOST_UNITS } from "../../ui/play-settings.ts";
import { builtFile } from "../files/built-files.ts";
import { openBaseFiles, openMapLayer } from "../files/open-files.ts";
import { mapPathOf, openStoredFile } from "../files/stored-files.ts";
import { createDataServer } from "../server/data-server.ts";
import { mapAddress, mapRoute, SAVES_ADDRESS, savesRoute } from "../server/play-map.ts";
import { createPlayServer, LOOPBACK, listen, type Route, siteRoute } from "../server/play-server.ts";
import { printWarning } from "../terminal/printing.ts";
import { wholeNumber } from "./whole-number.ts";

const DEFAULT_PORT = 6112;
/** Nearby ports are tried first: the browser remembers an install by address, port included. */
const PORTS_TRIED = 20;
const LARGEST_PORT = 65_535;

interface PlayOptions {
  readonly units?: number;
  readonly fog?: boolean;
  readonly port?: number;
  readonly open: boolean;
  readonly watch?: boolean;
  readonly data?: string;
  readonly map?: string;
}

async function takePort(server: Server, chosen: number | undefined): Promise<number> {
  const usual = Array.from({ length: PORTS_TRIED }, (_, step) => DEFAULT_PORT + step);
  let failure: NodeJS.ErrnoException | undefined;
  for (const port of chosen === undefined ? [...usual, 0] : [chosen]) {
    try {
      return await listen(server, port);
    } catch (error) {
      failure = error as NodeJS.ErrnoException;
    }
  }
  const reason =
    failure?.code === "EADDRINUSE" ? "already in use; choose another with --port" : failure?.message;
  throw new InputError(`port ${chosen ?? DEFAULT_PORT}`, reason ?? "cannot be used");
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true });
  opener.on("error", () => console.log("No browser could be started; open that address yourself."));
  opener.unref();
}

async function play(given: string, options: PlayOptions, command: Command): Promise<void> {
  const site = builtFile("web");
  if (!existsSync(builtFile("web/index.html")))
    throw new InputError(site, "not built yet; run npm run build");
  // The page loads the map again, and lists its warnings there.
  const base = await openBaseFiles(undefined, ignoreWarnings);
  const stored = await openStoredFile(given);
  if (stored && (options.watch || options.units !== undefined || options.fog !== undefined))
    throw new InputError(
      given,
      "a save or a replay has its own armies and fog, and is not watched for changes",
    );
  if (!stored && options.map !== undefined)
    throw new InputError(given, "--map is for a save or a replay, and this is neither");
  const map = stored ? ((await mapPathOf(stored, base, options.map)) ?? DEFAULT_MAP) : given;
  if (!stored) await loadMap(await mapToPlay(await openMapLayer(map, base), ignoreWarnings), ignoreWarnings);

  const isOnDisk = existsSync(map);
  if (options.watch && !isOnDisk)
    throw new InputError(map, "a built-in map is never saved, so --watch needs a file or folder");
  const data = await createDataServer(options.data, printWarning);
  const routes: Route[] = [data.handle];
  if (isOnDisk) routes.push(mapRoute(map));
  const storedAddress = stored && mapAddress(given, "stored");
  if (stored) routes.push(mapRoute(given, storedAddress));
  if (options.watch) routes.push(savesRoute(map));
  routes.push(
    siteRoute(site, {
      map: isOnDisk ? mapAddress(map) : map,
      stored: storedAddress,
      // Armies would take the place of the map's script.
      units: options.units ?? (isOnDisk || needsNoArmies(map) ? 0 : DEFAULT_UNITS),
      fog: options.fog,
      namesMatch:
        command.args.length > 0 || options.units !== undefined || options.fog !== undefined || undefined,
      saves: options.watch ? SAVES_ADDRESS : undefined,
    }),
  );

  const url = `http://${LOOPBACK}:${await takePort(createPlayServer(routes), options.port)}/`;
  console.log(`Warflow is at ${url} (Ctrl+C stops it)`);
  if (data.summary) console.log(data.summary);
  if (options.open) openInBrowser(url);
}

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .description("serve the game on this machine and open it in the browser")
    .argument("[map]", "a map file, a map folder, a built-in name, a save or a replay", DEFAULT_MAP)
    .option("--map <path>", "the map of a save or a replay, if it has moved")
    .option(
      "--units <n>",
      `units in both armies together (default: ${DEFAULT_UNITS}, but none on a map file, a built-in melee map or a mission)`,
      wholeNumber(0, MOST_UNITS),
    )
    .option(
      "--port <n>",
      `the port to serve on (default: the first free from ${DEFAULT_PORT})`,
      wholeNumber(0, LARGEST_PORT),
    )
    .option("--fog", "play with fog of war (default: as the map says, and none for two armies)")
    .option("--no-fog", "play without it")
    .option("--no-open", "do not open the browser")
    .option("--watch", "restart the match whenever the map is saved")
    .option("--data <dir>", "your install of the game, or a loose tree of its files")
    .action(play);
}
