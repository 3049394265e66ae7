import type { SplatTableName, SplatTables } from "../../io/tables/splat-tables.ts";
import type { HeightField } from "../../ui/camera/camera.ts";
import { MOST_BRIEF_SPLATS } from "../../ui/world/splats.ts";
import type { WorldView } from "../../ui/world/world-view.ts";
import type { ArtFiles } from "../pictures.ts";
import type { ModelEvent } from "./model-emitters.ts";
import type { SplatArts } from "./splat-arts.ts";

/** The pack's rows that stand in for one that no table has. */
const STAND_INS = { SPL: "HBS0", FPT: "FBL0", UBR: "HCRT" };
const SPURT = "HBR0";
const PUFF = "DNBS";
/** A race, "B" for blood, a kind of body and a number. */
const BLOOD_CODE = /^.B.\d$/;
/** Footprints are left only while the list has this much room, so that they never push out what lasts longer. */
const MOST_BEFORE_FOOTPRINTS = MOST_BRIEF_SPLATS / 2;
/** A spawned model may spawn more; this many in a frame end any such chain reaction's growth. */
const MOST_SPAWNS = 4;
/** A splat's picture has the top to the front. */
const QUARTER_TURN = Math.PI / 2;

/** Carries out the event objects of drawn models, by adding to the world view. */
export class ModelEvents {
  private world?: WorldView;
  private spawns = 0;
  /** By kind and code: the row that is shown for it. */
  private readonly rows = new Map<string, string>();

  constructor(
    private readonly tables: SplatTables,
    private readonly arts: SplatArts,
    private readonly files: ArtFiles,
    private readonly ground: HeightField,
  ) {}

  begin(world: WorldView): void {
    this.world = world;
    this.spawns = 0;
  }

  readonly raise = ({ kind, code }: ModelEvent, matrix: Float32Array): void => {
    const { world } = this;
    if (!world) return;
    const [x, y, facing] = [matrix[12], matrix[13], Math.atan2(matrix[1], matrix[0])];
    if (kind === "SND") world.modelSounds.raise(code, x, y);
    else if (kind === "SPN") {
      const art = this.tables.spawnedModel(this.rowFor("spawn", code, BLOOD_CODE.test(code) ? SPURT : PUFF));
      if (art && this.spawns++ < MOST_SPAWNS)
        world.models.playOnce({ art, x, y, facing, height: matrix[14] - this.ground.heightAt(x, y) });
    } else if (kind !== "FPT" || world.splats.brief.length < MOST_BEFORE_FOOTPRINTS) {
      const table = kind === "UBR" ? "ubersplat" : "splat";
      const art = this.rowFor(table, code, STAND_INS[kind]);
      const row = this.arts.of(table, art)?.row;
      const seconds = row && row.birthSeconds + row.holdSeconds + row.decaySeconds;
      world.splats.leave({ kind: table, art, x, y, facing: facing - QUARTER_TURN }, seconds);
    }
  };

  private rowFor(table: SplatTableName, code: string, standIn: string): string {
    let row = this.rows.get(table + code);
    if (row === undefined) {
      row = this.tables.has(table, code) ? code : standIn;
      if (row !== code)
        this.files.report(`${table} ${code}: no table under Splats has it, so ${row} stands in`);
      this.rows.set(table + code, row);
    }
    return row;
  }
}
