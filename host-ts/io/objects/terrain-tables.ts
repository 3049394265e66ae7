import { toChannel, toNumber, toPath, toText } from "./cell-values.ts";
import type { CliffTileDefinition, Color, GroundTileDefinition, WaterDefinition } from "./definitions.ts";
import type { KeyedTable } from "./keyed-table.ts";
import type { TableFiles, Version } from "./table-files.ts";

const TILE_SIZE = 128;
/** Lordaeron's water serves a tileset that no table knows. */
const USUAL_TILESET = "L";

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
    return { texture, walkable: allows("walkable"), buildable: allows("buildable") };
  }

  cliffTile(id: string): CliffTileDefinition | undefined {
    const row = rowOf(this.cliffs, id);
    const texture = row && texturePath(row("texdir"), row("texfile"));
    if (!row || !texture) return undefined;
    return {
      texture,
      groundTile: toText(row("groundtile")),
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
    return {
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

function texturePath(folder: string | undefined, file: string | undefined): string | undefined {
  const name = toPath(file, ".blp");
  return name && toText(folder) ? `${folder}\\${name}` : name;
}
