import { realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../io/bytes/input-error.ts";
import { checkSize } from "../../io/bytes/size-limit.ts";
import { decodeText } from "../../io/bytes/text.ts";
import { FDF_SIZE_LIMIT } from "../../io/frames/fdf.ts";
import { readFdfToc } from "../../io/frames/toc.ts";
import { loadAlone } from "../../ui/addons/load-alone.ts";
import { createConsole } from "../../ui/fdf/console-frames.ts";
import { FdfLibrary } from "../../ui/fdf/library.ts";
import { Skins } from "../../ui/fdf/skins.ts";
import { isRegion } from "../../ui/fdf/template.ts";
import type { Frame } from "../../ui/frames/frame.ts";
import type { Region } from "../../ui/frames/region.ts";
import { FrameTree } from "../../ui/frames/tree.ts";
import { parseXml } from "../../ui/framexml/xml.ts";
import { fileSource, onDisk } from "../files/disk.ts";
import { filesAround, filesBelow } from "../files/nearby-files.ts";
import { openBaseFiles } from "../files/open-files.ts";
import { printable, printableJson, printWarning } from "../terminal/printing.ts";
import { formatTable } from "../terminal/table.ts";

const DECIMALS = 6;
/** Each template may be thousands of regions, and a file may hold thousands of templates. */
const MOST_REGIONS = 200_000;

interface Loaded {
  readonly templates: readonly string[];
  readonly regions: readonly Region[];
}

export function addLayoutCommand(program: Command): void {
  program
    .command("layout")
    .description("load an FDF, TOC or FrameXML file, and show where its frames fall")
    .argument("<FILE>", "an .fdf, .toc or .xml file")
    .option("--data <DIR>", "take the stock files from this install")
    .option("--json", "print one JSON document")
    .action(async (file: string, options: { data?: string; json?: boolean }) => {
      const warnings: string[] = [];
      const tree = new FrameTree((message) => warnings.push(message));
      const { templates, regions } = await load(file, tree, options.data);
      const frames = regions.filter(({ name }) => name !== undefined).map(describe);
      if (options.json) {
        console.log(printableJson({ templates, frames, warnings }));
        return;
      }
      const rows = frames.map(({ name, kind, rect }) => [
        printable(name),
        kind,
        ...Object.values(rect).map(String),
      ]);
      console.log(`Templates: ${printable(templates.join(", ")) || "none"}\n`);
      console.log(
        formatTable([["Frame", "kind", "left", "bottom", "right", "top", "width", "height"], ...rows]),
      );
      for (const warning of warnings) printWarning(warning);
    });
}

function describe({ name = "", kind, windowRect, width, height }: Region) {
  const { left, bottom, right, top } = windowRect;
  const sides = Object.entries({ left, bottom, right, top, width, height });
  return {
    name,
    kind,
    rect: Object.fromEntries(sides.map(([side, value]) => [side, Number(value.toFixed(DECIMALS))])),
  };
}

async function load(file: string, tree: FrameTree, dataFolder: string | undefined): Promise<Loaded> {
  const source = await fileSource(file);
  if (!/\.(?:fdf|toc|xml)$/i.test(file)) throw new InputError(file, "not an .fdf, .toc or .xml file");
  checkSize(file, source.size, FDF_SIZE_LIMIT);
  const bytes = await source.read(0, source.size);
  const real = onDisk(file, () => realpathSync(file));
  if (/\.xml$/i.test(file)) {
    // A fault in the file that was asked for is an error; in one that it names, a warning.
    parseXml(decodeText(bytes), file);
    return loadFrameXml(real, tree);
  }
  const isAddon = /\.toc$/i.test(file) && !readFdfToc(bytes, file).some(({ path }) => /\.fdf$/i.test(path));
  return isAddon ? loadFrameXml(real, tree) : loadFdf(real, tree, dataFolder);
}

async function loadFrameXml(file: string, tree: FrameTree): Promise<Loaded> {
  const addon = dirname(file);
  const path = `${basename(addon)}\\${basename(file)}`;
  const loaded = await loadAlone(tree, filesBelow(dirname(addon)), path, (message) => tree.report(message));
  return {
    templates: loaded.templates,
    regions: regionsOf(tree.root).filter(({ serial }) => serial >= loaded.firstSerial),
  };
}

/** Makes one copy of each frame that the file defines, or that the files on disk which its TOC lists do. */
async function loadFdf(file: string, tree: FrameTree, dataFolder: string | undefined): Promise<Loaded> {
  const around = filesAround(file);
  const files = (await openBaseFiles(dataFolder, printWarning)).withLayer(around);
  const library = new FdfLibrary(tree, files);
  // A map's frames hang from the console's, as they would in a match.
  await createConsole(library, await Skins.load(files), "Human");
  await library.load(basename(file));
  const fault = library.faultOf(basename(file));
  if (fault) throw fault;
  const isOwn = (path: string) =>
    /\.toc$/i.test(file) ? around.has(path) : path === basename(file).toLowerCase();
  const templates = [
    ...new Set([...library.namesByFile].flatMap(([path, names]) => (isOwn(path) ? names : []))),
  ];
  const regions: Region[] = [];
  for (const name of templates) {
    const template = library.templates.get(name);
    const frame = template && !isRegion(template) && library.create(name);
    if (frame) regions.push(...regionsOf(frame));
    if (regions.length > MOST_REGIONS) throw new InputError(file, `it makes over ${MOST_REGIONS} frames`);
  }
  return { templates, regions };
}

function regionsOf(frame: Frame): Region[] {
  return [frame, ...frame.regions, ...[...frame.children].flatMap(regionsOf)];
}
