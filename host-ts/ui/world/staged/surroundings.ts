import type { Stage } from "../../stage/stage.ts";
import { stagedTiles, surroundings } from "../../stage/surroundings.ts";
import type { WorldView } from "../world-view.ts";

/** Shows a script's weather, filter, fog, sky, light, water and tiles. */
export function followSurroundings(stage: Stage, { sky, land }: WorldView): () => void {
  let generation = -1;
  return () => {
    const {
      weather,
      deformations,
      hidesSky,
      filter,
      fog,
      waterTint,
      skyModel,
      lightModel,
      hidesBounds = false,
    } = surroundings(stage);
    const { roll } = stagedTiles(stage);
    const isFresh = generation !== stage.generation;
    generation = stage.generation;
    if (isFresh) {
      sky.weather = weather;
      land.deformations = deformations;
      land.restoreTiles();
    }
    sky.filter = filter;
    sky.model = hidesSky ? undefined : skyModel;
    sky.lightModel = lightModel;
    land.fog = fog;
    land.hidesBounds = hidesBounds;
    land.waterTint = waterTint;
    for (const { x, y, id, variation } of isFresh ? roll.all : roll.touched)
      land.paintTile(x, y, id, variation);
    if (roll.touched.size > 0) roll.touched.clear();
  };
}
