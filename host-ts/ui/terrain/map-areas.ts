import type { Area } from "../../game/game-view.ts";
import type { WarcraftMap } from "../../io/map/load-map.ts";
import { TILE_SIZE } from "../../io/map/terrain.ts";

export function wholeArea({ terrain }: WarcraftMap): Area {
  return {
    minX: terrain.originX,
    minY: terrain.originY,
    maxX: terrain.originX + (terrain.width - 1) * TILE_SIZE,
    maxY: terrain.originY + (terrain.height - 1) * TILE_SIZE,
  };
}

/** The map without its unplayable border; the whole map where the margins make no sense. */
export function playableArea(map: WarcraftMap): Area {
  const whole = wholeArea(map);
  const { left, right, bottom, top } = map.info.margins;
  const area = {
    minX: whole.minX + left * TILE_SIZE,
    minY: whole.minY + bottom * TILE_SIZE,
    maxX: whole.maxX - right * TILE_SIZE,
    maxY: whole.maxY - top * TILE_SIZE,
  };
  const isSane = Math.min(left, right, bottom, top) >= 0 && area.minX < area.maxX && area.minY < area.maxY;
  return isSane ? area : whole;
}
