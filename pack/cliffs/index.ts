import { cliffModelPath } from "../../host-ts/ui/terrain/cliff-layout.ts";
import { Random } from "../kit/random.ts";
import { listCells, variationCount } from "./names.ts";
import { CLIFF_STYLES } from "./styles.ts";
import { Terraces } from "./terraces.ts";
import { transition } from "./transition.ts";
import { writeCliff } from "./write-cliff.ts";

/** Every cliff and transition of both styles, under the stock names. */
export function buildCliffModels(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const style of Object.values(CLIFF_STYLES)) {
    for (const cell of listCells()) {
      const { letters, levels, slope } = cell;
      for (let variation = 0; variation < variationCount(cell, style.variations); variation++) {
        const path = cliffModelPath(slope ? style.rampFolder : style.folder, letters, variation);
        const mason = { style, variation, random: new Random(path) };
        const facets = slope
          ? transition(levels, slope.top, slope.foot, mason)
          : new Terraces(levels, mason).all();
        files.set(path, writeCliff(letters, facets));
      }
    }
  }
  return files;
}
