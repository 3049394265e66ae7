import type { Warn } from "../../io/bytes/input-error.ts";
import { splitLines } from "../../io/bytes/text.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { loadCampaign } from "../../io/map/campaign.ts";
import { loadMap } from "../../io/map/load-map.ts";
import { CONTROLLER_NAMES, MAP_MELEE, type MapPlayer, RACE_NAMES } from "../../io/map/map-info.ts";
import { summarizeCampaign, summarizeMap } from "../../io/map/summary.ts";
import { countsOf, type Report } from "./report.ts";

const LANGUAGE_NAMES = { jass: "JASS", lua: "Lua" };

export async function mapReport(layer: FileLayer, warn: Warn): Promise<Report> {
  const map = await loadMap(layer, warn);
  const fields = await summarizeMap(map, layer, warn);
  const { info, terrain, pathing, script } = map;
  const blocked = Math.round((100 * fields.pathing.walkBlocked) / pathing.cells.length);
  const starts = fields.startLocations ?? 0;
  const placed = countsOf({
    doodad: map.doodads.length,
    unit: map.units.length - starts,
    "start location": starts,
  });
  const resources = countsOf({
    region: map.regions.length,
    camera: map.cameras.length,
    sound: map.sounds.length,
    string: map.strings.texts.size,
    "imported file": map.imports.length,
  });
  const savedBy = info.gameVersion.length > 0 ? `, saved by patch ${info.gameVersion.join(".")}` : "";
  return {
    title: `${map.file}: ${info.flags & MAP_MELEE ? "melee" : "custom"} map`,
    fields,
    rows: [
      ["Name", plainLines(info.name)],
      ["Author", plainLines(info.author)],
      ["Description", plainLines(info.description)],
      ["Format", `w3i ${info.version}, w3e ${terrain.version}${savedBy}`],
      ["Script", script ? `${LANGUAGE_NAMES[script.language]}, in ${script.path}` : "none"],
      ["Terrain", `${terrain.width - 1}x${terrain.height - 1} tiles, tileset ${terrain.tileset}`],
      ["Pathing", `${pathing.width}x${pathing.height} cells, ${blocked}% unwalkable`],
      ["Placed", [placed, map.listsUnits ? "" : "units are not listed outside the script"].filter(Boolean)],
      ["Also holds", resources],
      ["Players", info.players.map(describePlayer)],
    ],
  };
}

export async function campaignReport(layer: FileLayer, warn: Warn): Promise<Report> {
  const campaign = await loadCampaign(layer, warn);
  const { info } = campaign;
  const chapters = info.chapters.map(
    ({ heading, title, mapPath }) => `${plain(heading)}: ${plain(title)} (${mapPath})`,
  );
  return {
    title: `${layer.name}: campaign`,
    fields: summarizeCampaign(campaign),
    rows: [
      ["Name", plainLines(info.name)],
      ["Author", plainLines(info.author)],
      ["Description", plainLines(info.description)],
      ["Difficulty", plain(info.difficulty)],
      ["Chapters", chapters],
      ["Maps", campaign.maps],
      [
        "Also holds",
        countsOf({ string: campaign.strings.texts.size, "imported file": campaign.imports.length }),
      ],
    ],
  };
}

function describePlayer({ id, controller, race, name }: MapPlayer): string {
  const controllerName = CONTROLLER_NAMES[controller] ?? `type ${controller}`;
  const raceName = RACE_NAMES[race] ?? `race ${race}`;
  return `${String(id).padStart(2)}  ${controllerName.padEnd(9)}  ${raceName.padEnd(10)}  ${plain(name)}`;
}

/** Without the game's colour codes, and split at its line breaks. */
function plainLines(text: string): string[] {
  return splitLines(
    text
      .replace(/\|c[\da-f]{8}|\|r/gi, "")
      .replace(/\|n/gi, "\n")
      .trim(),
  );
}

function plain(text: string): string {
  return plainLines(text).join(" ");
}
