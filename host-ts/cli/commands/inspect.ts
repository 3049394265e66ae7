import { existsSync } from "node:fs";
import { extname } from "node:path";
import type { Command } from "commander";
import { checkMapSize, MEMBER_SIZE_LIMIT } from "../../io/archive/limits.ts";
import { openArchive } from "../../io/archive/mpq-archive.ts";
import type { ByteSource } from "../../io/bytes/byte-source.ts";
import { checkSize } from "../../io/bytes/size-limit.ts";
import { mapFolderLayer } from "../../io/files/map-folder.ts";
import { isCampaign } from "../../io/map/campaign.ts";
import { isMap } from "../../io/map/load-map.ts";
import { MODEL_SIZE_LIMIT } from "../../io/model/model.ts";
import { TABLE_SIZE_LIMIT } from "../../io/tables/limits.ts";
import { diskFolder, fileSource, statOf } from "../files/disk.ts";
import { openBaseFiles, openMapLayer } from "../files/open-files.ts";
import { archiveReport } from "../inspect/archive.ts";
import { modelReport, tableReport, textureReport } from "../inspect/files.ts";
import { judgeKind, SNIFFED_BYTES } from "../inspect/kind.ts";
import { campaignReport, mapReport } from "../inspect/maps.ts";
import { asText, type Report } from "../inspect/report.ts";
import { printableJson, printWarning as warn } from "../terminal/printing.ts";

const FILE_REPORTS = { model: modelReport, texture: textureReport, table: tableReport };
const SIZE_LIMITS = {
  model: MODEL_SIZE_LIMIT,
  texture: { ...MEMBER_SIZE_LIMIT, subject: "a texture" },
  table: TABLE_SIZE_LIMIT,
};
const MAP_OR_CAMPAIGN_FILE = /\.w3[mxn]$/i;

export function addInspectCommand(program: Command): void {
  program
    .command("inspect")
    .description("show what a map, campaign, archive, model, texture or table holds")
    .argument("<FILE>", "a file, a map folder, or the name of a built-in map")
    .option("--json", "print one JSON document")
    .action(async (file: string, options: { json?: boolean }) => {
      const json = options.json === true;
      const report = await inspect(file, json);
      console.log(json ? printableJson(report.fields) : asText(report));
    });
}

async function inspect(file: string, json: boolean): Promise<Report> {
  if (!existsSync(file) && extname(file) === "") {
    return mapReport(await openMapLayer(file, await openBaseFiles(undefined, warn)), warn);
  }
  if (statOf(file).isDirectory()) {
    const folder = mapFolderLayer(diskFolder(file, warn));
    return isCampaign(folder) ? campaignReport(folder, warn) : mapReport(folder, warn);
  }
  const source = await fileSource(file);
  if (MAP_OR_CAMPAIGN_FILE.test(file)) checkMapSize(file, source.size);
  const kind = judgeKind(file, await source.read(0, SNIFFED_BYTES));
  if (kind === "archive") return inspectArchive(source, json);
  checkSize(file, source.size, SIZE_LIMITS[kind]);
  return FILE_REPORTS[kind](await source.read(0, source.size), file, warn);
}

async function inspectArchive(source: ByteSource, json: boolean): Promise<Report> {
  const archive = await openArchive(source);
  if (!isMap(archive) && !isCampaign(archive)) return archiveReport(archive, json, warn);
  checkMapSize(source.name, source.size);
  return isCampaign(archive) ? campaignReport(archive, warn) : mapReport(archive, warn);
}
