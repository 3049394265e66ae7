import type { Command } from "commander";
import { InputError } from "../../io/bytes/input-error.ts";
import { checkSize } from "../../io/bytes/size-limit.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import { loadMapInfo } from "../../io/map/load-map.ts";
import { findScript } from "../../io/map/script.ts";
import { playerSlotsOf } from "../../match/set-up.ts";
import { checkJassScripts, checkLuaScript, type Findings } from "../../script/check-scripts.ts";
import { decodeScript, loadLibraries, readScriptFile, SCRIPT_SIZE_LIMIT } from "../../script/load-script.ts";
import { apiFor } from "../../script/natives/index.ts";
import type { Source } from "../../script/runtime/engine.ts";
import { fileSource } from "../files/disk.ts";
import { openBaseFiles, openMapLayer } from "../files/open-files.ts";
import { printable, printableJson, printWarning } from "../terminal/printing.ts";

const JASS_FILE = /\.(?:j|ai|jass)$/i;
const LUA_FILE = /\.lua$/i;
/** For a script with no map. The count changes two constants' values, and no type. */
const PLAYER_SLOTS = 24;
const EXIT_BAD_INPUT = 1;

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("parse and type-check scripts, and list the natives they need that Warflow lacks")
    .argument("<FILE...>", "JASS files (.j, .ai), which are read in order as one script; .lua files; or maps")
    .option("--data <DIR>", "check against the library of this install")
    .option("--json", "print one JSON document")
    .action(check);
}

async function check(files: string[], options: { data?: string; json?: boolean }): Promise<void> {
  const findings = await checkFiles(files, await openBaseFiles(options.data, printWarning));
  const errors = findings.flatMap((found) => found.errors);
  const missing = [...new Set(findings.flatMap((found) => found.missing))]
    .sort()
    .map((name) => `native ${name}`);
  if (options.json) console.log(printableJson({ errors, missing }));
  else {
    for (const line of [...errors, ...missing.map((entry) => `missing: ${entry}`)])
      console.log(printable(line));
    console.log(`Errors: ${errors.length}. Missing: ${missing.length}.`);
  }
  if (errors.length === 0) return;
  printWarning(errors.length === 1 ? errors[0] : `${errors[0]} (and ${errors.length - 1} more)`);
  process.exitCode = EXIT_BAD_INPUT;
}

async function checkFiles(files: readonly string[], base: FileSystem): Promise<Findings[]> {
  const api = apiFor(PLAYER_SLOTS);
  const libraries = await loadLibraries(base);
  const findings: Findings[] = [];
  const jassScripts: Source[] = [];
  for (const file of files) {
    if (JASS_FILE.test(file)) jassScripts.push(await readSource(file));
    else if (LUA_FILE.test(file)) findings.push(await checkLuaScript(api, libraries, await readSource(file)));
    else findings.push(await checkMap(file, base));
  }
  if (jassScripts.length > 0) findings.unshift(checkJassScripts(api, libraries, jassScripts));
  return findings;
}

async function readSource(file: string): Promise<Source> {
  const source = await fileSource(file);
  checkSize(file, source.size, SCRIPT_SIZE_LIMIT);
  return { file, text: decodeScript(file, await source.read(0, source.size)) };
}

async function checkMap(map: string, base: FileSystem): Promise<Findings> {
  const layer = await openMapLayer(map, base);
  const info = await loadMapInfo(layer, printWarning);
  const found = findScript(layer, info.scriptLanguage);
  if (!found) throw new InputError(map, "the map has no script");
  const files = base.withLayer(layer);
  const script = await readScriptFile(files, found.path, found.language);
  const api = apiFor(playerSlotsOf(info));
  const libraries = await loadLibraries(files);
  const { errors, missing } =
    script.language === "lua"
      ? await checkLuaScript(api, libraries, script)
      : checkJassScripts(api, libraries, [script]);
  return { errors: errors.map((error) => `${map}: ${error}`), missing };
}
