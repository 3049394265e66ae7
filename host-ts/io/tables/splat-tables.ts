// The tables under Splats, whose rows a model's event objects, a building's type and scripts name by four letters.
import type { FileSystem } from "../files/file-system.ts";
import { toChannel, toNumber, toPath, toText } from "../objects/cell-values.ts";
import { BASE_DATA_SET } from "../objects/data-set.ts";
import type { KeyedTable } from "../objects/keyed-table.ts";
import { TableFiles } from "../objects/table-files.ts";

export const SPLAT_TABLES = {
  splat: "Splats\\SplatData.slk",
  ubersplat: "Splats\\UberSplatData.slk",
  spawn: "Splats\\SpawnData.slk",
};
export type SplatTableName = keyof typeof SPLAT_TABLES;

export interface SplatRow {
  readonly texture: string;
  readonly columns: number;
  readonly rows: number;
  /** Numbered as a particle emitter's filter mode. */
  readonly blend: number;
  /** Half its side. */
  readonly radius: number;
  /** It goes from its first colour to its second, holds that, and goes on to its third. */
  readonly birthSeconds: number;
  readonly holdSeconds: number;
  readonly decaySeconds: number;
  /** Red, green, blue and alpha, from 0 to 1. */
  readonly colors: readonly (readonly number[])[];
  /** The first cell and the last, during its birth and during its decay. */
  readonly cells: readonly (readonly number[])[];
}

const WHITE = [1, 1, 1, 1];
const NO_CELLS = [0, 0];

/** For a bare texture. */
export const IMAGE_ROW: SplatRow = {
  texture: "",
  columns: 1,
  rows: 1,
  blend: 0,
  radius: 64,
  birthSeconds: 0,
  holdSeconds: 0,
  decaySeconds: 0,
  colors: [WHITE, WHITE, WHITE],
  cells: [NO_CELLS, NO_CELLS],
};

function describeSplat(table: KeyedTable, id: string): SplatRow {
  const number = (column: string): number => Math.max(toNumber(table.cell(id, column)), 0);
  const folder = toText(table.cell(id, "dir")) || "ReplaceableTextures\\Splats";
  return {
    texture: `${folder}\\${toPath(table.cell(id, "file"), ".blp") ?? id}`,
    columns: number("columns") || 1,
    rows: number("rows") || 1,
    blend: number("blendmode"),
    radius: number("scale"),
    birthSeconds: number("birthtime") || number("lifespan"),
    holdSeconds: number("pausetime"),
    decaySeconds: number("decay"),
    colors: ["start", "middle", "end"].map((stage) =>
      ["r", "g", "b", "a"].map((channel) => toChannel(table.cell(id, stage + channel))),
    ),
    cells: ["uvlifespan", "uvdecay"].map((run) => [number(`${run}start`), number(`${run}end`)]),
  };
}

/** A row that a higher layer's table lacks falls back to a lower one's. */
export class SplatTables {
  static async load(files: FileSystem): Promise<SplatTables> {
    const reader = new TableFiles(files.layers, BASE_DATA_SET, files.warn);
    const read = async (name: SplatTableName) =>
      (await reader.tables([SPLAT_TABLES[name]])).map(({ content }) => content);
    const [splat, ubersplat, spawn] = await Promise.all([read("splat"), read("ubersplat"), read("spawn")]);
    return new SplatTables({ splat, ubersplat, spawn });
  }

  private constructor(private readonly tables: Record<SplatTableName, readonly KeyedTable[]>) {}

  has(name: SplatTableName, id: string): boolean {
    return this.tables[name].some((table) => table.has(id));
  }

  row(name: "splat" | "ubersplat", id: string): SplatRow | undefined {
    const table = this.tables[name].find((candidate) => candidate.has(id));
    return table && describeSplat(table, id);
  }

  spawnedModel(id: string): string | undefined {
    return toPath(this.tables.spawn.find((table) => table.has(id))?.cell(id, "model"), ".mdx");
  }
}
