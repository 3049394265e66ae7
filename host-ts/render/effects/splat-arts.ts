import { IMAGE_ROW, type SplatRow, type SplatTables } from "../../io/tables/splat-tables.ts";
import type { Picture } from "../../io/texture/texture.ts";
import type { SplatKind } from "../../ui/world/splats.ts";
import type { ArtFiles } from "../pictures.ts";

export interface SplatArt {
  readonly row: SplatRow;
  readonly picture: Picture;
}

/** The pictures of splats, each loaded when it is first asked for. */
export class SplatArts {
  /** Undefined while it loads, and for good if it cannot. */
  private readonly arts: Record<SplatKind, Map<string, SplatArt | undefined>> = {
    splat: new Map(),
    ubersplat: new Map(),
    image: new Map(),
  };
  private readonly loads: Promise<void>[] = [];

  constructor(
    private readonly files: ArtFiles,
    private readonly tables: SplatTables,
  ) {}

  of(kind: SplatKind, name: string): SplatArt | undefined {
    const arts = this.arts[kind];
    const known = arts.get(name);
    if (known || arts.has(name)) return known;
    arts.set(name, undefined);
    this.loads.push(this.load(kind, name));
    return undefined;
  }

  async whenLoaded(): Promise<void> {
    await Promise.all(this.loads);
  }

  private async load(kind: SplatKind, name: string): Promise<void> {
    const row = kind === "image" ? { ...IMAGE_ROW, texture: name } : this.tables.row(kind, name);
    if (!row) this.files.report(`${kind} ${name}: no table under Splats has it, so it is not shown`);
    const picture = row && (await this.files.sprite(row.texture));
    if (!picture) return;
    // A stand-in is one picture, however many cells the absent texture had.
    this.arts[kind].set(name, {
      row: this.files.has(row.texture) ? row : { ...row, columns: 1, rows: 1 },
      picture,
    });
  }
}
