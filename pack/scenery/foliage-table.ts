import { FOLIAGE_TABLE } from "../../host-ts/io/tables/foliage-table.ts";
import { DESTRUCTABLES, DOODADS } from "../catalog.ts";
import { writeSlk } from "../data/write-slk.ts";
import { FOLIAGE } from "./plants.ts";
import { TREES } from "./trees.ts";

export function buildFoliageTable(): [string, Uint8Array] {
  const kinds = new Map(
    [...DOODADS, ...DESTRUCTABLES].flatMap(({ model, art }) => (art ? [[model, art.kind]] : [])),
  );
  const rows = [...kinds].map(([model, kind]) => ({
    model,
    sways: Number(kind in TREES || kind in FOLIAGE),
  }));
  return [FOLIAGE_TABLE, writeSlk("model", rows)];
}
