import type { Model, NoteRepair } from "./model.ts";
import { repairAnimation } from "./repair-animation.ts";
import { repairGeosets } from "./repair-geosets.ts";
import { repairMaterials } from "./repair-materials.ts";
import { repairNodes } from "./repair-nodes.ts";

/** Published models are full of loose ends, so these are tied up instead of costing the whole model. */
export function repairModel(model: Model, file: string, note: NoteRepair): void {
  const ids = repairNodes(model, file, note);
  repairGeosets(model, ids, note);
  repairMaterials(model, note);
  repairAnimation(model, note);
}
