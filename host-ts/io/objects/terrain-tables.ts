import { TILE_SIZE } from "../map/terrain.ts";
import { clamp } from "../numbers.ts";
import { toChannel, toNumber, toPath, toText } from "./cell-values.ts";
import type { Color } from "./definitions.ts";
import type { KeyedTable } from "./keyed-table.ts";
import type { TableFiles, Version } from "./table-files.ts";

export interface GroundTileDefinition {
  readonly texture: string;
  readonly walkable: boolean;
  readonly buildable: boolean;
  /** From columns of our own, 0 to 1: how far its edges stray from the grid, and how much it shines. */
  readonly wander: number;
  readonly glow: number;
}

export interface CliffTileDefinition {
  readonly texture: string;
  /** The ground that lies along its foot and top. */
  readonly groundTile: string;
  /** The tile on its top, where that is not the one at its foot. */
  readonly upperTile: string;
  /** Under Doodads\Terrain. */
  readonly modelFolder: string;
  readonly rampModelFolder: string;
}

export interface WaterDefinition {
  /** Added to the terrain's water heights. */
  readonly heightOffset: number;
  readonly shallowColor: Color;
  readonly deepColor: Color;
  /** Textures that are played on its surface. */
  readonly frames: readonly string[];
  readonly framesPerSecond: number;
  /** From columns of our own, for water without frames. Thickness and glow are 0 for water and 1 for lava. */
  readonly foamColor: Color;
  readonly thickness: number;
  readonly glow: number;
}

/** Lordaeron's water serves a tileset that no table knows. */
const USUAL_TILESET = "L";
const USUAL_FOAM: Color = [0.9, 0.95, 0.96, 1];
/** Frames are numbered with two digits. */
const MOST_WATER_FRAMES = 100;

type Tables = readonly Version<KeyedTable>[];
type Row = (column: string) => string | undefined;

/** Ground tiles, cliff tiles and water. Maps change these only by shipping the tables. */
export class TerrainTables {
  static async load(files: TableFiles): Promise<TerrainTables> {
    const [ground, cliffs, waters] = await Promise.all(
      ["Terrain", "CliffTypes", "Water"].map((name) => files.tables([`TerrainArt\\${name}.slk`])),
    );
    return new TerrainTables(ground, cliffs, waters);
  }

  private constructor(
    private readonly ground: Tables,
    private readonly cliffs: Tables,
    private readonly waters: Tables,
  ) {}

  groundTile(id: string): GroundTileDefinition | undefined {
    const row = rowOf(this.ground, id);
    const texture = row && texturePath(row("dir"), row("file"));
    if (!row || !texture) return undefined;
    const allows = (column: string) => toNumber(row(column) ?? 1) !== 0;
    return {
      texture,
      walkable: allows("walkable"),
      buildable: allows("buildable"),
      wander: toShare(row("wander")),
      glow: toShare(row("glow")),
    };
  }

  cliffTile(id: string): CliffTileDefinition | undefined {
    const row = rowOf(this.cliffs, id);
    const texture = row && texturePath(row("texdir"), row("texfile"));
    if (!row || !texture) return undefined;
    return {
      texture,
      groundTile: toText(row("groundtile")),
      upperTile: toText(row("uppertile")),
      modelFolder: toText(row("cliffmodeldir")),
      rampModelFolder: toText(row("rampmodeldir")),
    };
  }

  water(tileset: string): WaterDefinition {
    const row = rowOf(this.waters, `${tileset}Sha`) ?? rowOf(this.waters, `${USUAL_TILESET}Sha`);
    const color = (stem: string): Color => {
      const channel = (letter: string) => toChannel(row?.(`${stem}_${letter}`));
      return [channel("r"), channel("g"), channel("b"), channel("a")];
    };
    const frames = framePaths(toText(row?.("texfile")), toNumber(row?.("numtex")));
    // An install's water is its own, and must not become the lava of the pack's row beneath.
    const isOurs = frames.length === 0 && row?.("foam_r") !== undefined;
    return {
      frames,
      framesPerSecond: toNumber(row?.("texrate")),
      foamColor: isOurs ? color("foam") : USUAL_FOAM,
      thickness: isOurs ? toShare(row("thickness")) : 0,
      glow: isOurs ? toShare(row("glow")) : 0,
      heightOffset: toNumber(row?.("height")) * TILE_SIZE,
      shallowColor: color("smax"),
      deepColor: color("dmax"),
    };
  }
}

function rowOf(tables: Tables, id: string): Row | undefined {
  const holding = tables.filter(({ content }) => content.has(id));
  if (holding.length === 0) return undefined;
  return (column) => holding.find(({ content }) => content.hasColumn(column))?.content.cell(id, column);
}

function toShare(cell: string | undefined): number {
  return clamp(toNumber(cell), 0, 1);
}

function framePaths(stem: string, count: number): string[] {
  const length = stem ? Math.min(count, MOST_WATER_FRAMES) : 0;
  return Array.from({ length }, (_, frame) => `${stem}${String(frame).padStart(2, "0")}.blp`);
}

function texturePath(folder: string | undefined, file: string | undefined): string | undefined {
  const name = toPath(file, ".blp");
  return name && toText(folder) ? `${folder}\\${name}` : name;
}
