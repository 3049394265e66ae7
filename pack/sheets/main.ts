// Contact sheets of the pack's models. See docs/pack.md.
import { writeFileSync } from "node:fs";
import { Argument, Command, InvalidArgumentError } from "commander";
import { wholeNumber } from "../../host-ts/cli/commands/whole-number.ts";
import { readTexture } from "../../host-ts/io/texture/read-texture.ts";
import { type Color, shadeColor } from "../kit/color.ts";
import { paletteColor } from "../kit/palette.ts";
import { type Members, makeOrRecall } from "../part-cache.ts";
import { cellsOf, contactSheet } from "./contact-sheet.ts";
import type { Stage } from "./stage.ts";

interface Options {
  readonly out: string;
  readonly cell: number;
  readonly zoom?: number;
  readonly pitch: number;
  readonly facing?: number[];
  readonly sequence?: RegExp;
  readonly frames: number;
  readonly team: Color;
  readonly texture?: RegExp;
}

const SHEET_WIDTH = 1460;
const SHEET_HEIGHT = 980;
const SOUTH = 270;
const SOUTH_WEST = 235;

/** By folder. Only the one asked for is loaded and built. */
const KINDS: Record<string, () => Promise<() => Members>> = {
  units: async () => (await import("../units/index.ts")).buildUnitModels,
  creatures: async () => (await import("../creatures/index.ts")).buildCreatureModels,
  buildings: async () => (await import("../buildings/index.ts")).buildBuildingModels,
  items: async () => (await import("../items/index.ts")).buildItemModels,
  scenery: async () => (await import("../scenery/index.ts")).buildScenery,
};

function pattern(text: string): RegExp {
  try {
    return new RegExp(text, "i");
  } catch {
    throw new InvalidArgumentError("It is not a regular expression.");
  }
}

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a number above zero.");
  return Number(text);
}

function color(text: string): Color {
  if (!/^[0-9a-f]{6}$/i.test(text)) throw new InvalidArgumentError("It must be six hexadecimal digits.");
  return shadeColor(Number.parseInt(text, 16), 0);
}

const program: Command = new Command("npm run sheet --")
  .addArgument(new Argument("<kind>", "the folder under pack/").choices(Object.keys(KINDS)))
  .argument(
    "[filters...]",
    "regular expressions, of which a path must match one",
    (text, others: RegExp[] = []) => [...others, pattern(text)],
  )
  .option("--out <file>", "later sheets are numbered from 2", "sheet.png")
  .option("--cell <pixels>", "the side of a cell", wholeNumber(16, SHEET_HEIGHT), 240)
  .option("--zoom <times>", "one scale for all: 1 is the game's view, 1,080 pixels high", positive)
  .option("--pitch <degrees>", "how steeply the camera looks down", wholeNumber(1, 89), 56)
  .option("--facing <degrees,...>", "anticlockwise from east; a cell for each", (text) =>
    text.split(",").map(wholeNumber(0, 360)),
  )
  .option("--sequence <pattern>", "every sequence that matches, instead of the first", pattern)
  .option("--frames <count>", "moments of each sequence", wholeNumber(1, 64), 1)
  .option("--team <RRGGBB>", "the player's colour", color, color("0042ff"))
  .option("--texture <pattern>", "one of the kind's own textures, instead of the palette", pattern)
  .parse();

function surfaceOf(members: Members, { texture, team }: Options): Stage["surface"] {
  if (!texture) return (u, v) => paletteColor(u, v, team);
  const found = [...members].find(([path]) => path.endsWith(".blp") && texture.test(path));
  if (!found) program.error(`No texture's path matches ${texture}.`);
  const { width, height, pixels } = readTexture(found[1], found[0]);
  return (u, v) => {
    const at = 4 * (Math.floor(v * height) * width + Math.floor(u * width));
    return [pixels[at], pixels[at + 1], pixels[at + 2]];
  };
}

/** Of the paths that share a file, the first. */
function modelsMatching(members: Members, filters: readonly RegExp[]): [string, Uint8Array][] {
  const isWanted = (path: string): boolean =>
    filters.length === 0 || filters.some((filter) => filter.test(path));
  const models = [...members].filter(([path]) => path.endsWith(".mdx") && isWanted(path));
  return models.filter(([, bytes], index) => models.findIndex(([, other]) => other === bytes) === index);
}

const [kind, filters = []] = program.processedArgs as [string, RegExp[] | undefined];
const options = program.opts<Options>();
const { out, cell: size, zoom, pitch, sequence, frames } = options;
const members = makeOrRecall(`${kind}/index.ts`, await KINDS[kind]());
const stage = { size, zoom, pitch, surface: surfaceOf(members, options) };
const facings = options.facing ?? [kind === "buildings" ? SOUTH : SOUTH_WEST];
const cells = modelsMatching(members, filters).flatMap(([path, bytes]) =>
  cellsOf(path, bytes, stage, { sequence, frames, facings }),
);
if (cells.length === 0) program.error(`Nothing among the ${kind} has such a path and sequence.`);

const strip = frames * facings.length;
const columns = strip * Math.max(Math.floor(SHEET_WIDTH / size / strip), 1);
const perSheet = columns * Math.floor(SHEET_HEIGHT / size);
for (let sheet = 0; sheet * perSheet < cells.length; sheet++) {
  const file = sheet === 0 ? out : out.replace(/(\.png)?$/i, `-${sheet + 1}$&`);
  writeFileSync(file, contactSheet(cells.slice(sheet * perSheet, (sheet + 1) * perSheet), size, columns));
  console.log(`Wrote ${file}`);
}
