import type { Widget } from "../../../game/commands.ts";
import { distanceBetween, type Point } from "../../../game/geometry.ts";
import { clearSceneryCues, queueSceneryCue, setSceneryHidden } from "../../../ui/stage/scenery-acts.ts";
import { BOOLEAN, NOTHING, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { RECT } from "../basics/places.ts";
import { matchSeconds, WISH } from "./shown.ts";

interface Found extends Point {
  readonly widget: Widget;
}

function doodadsOfType({ map, game, threads }: Script, id: string): Found[] {
  const found: Found[] = [];
  if (game.objects.scenery(id)?.kind !== "doodad") return found;
  threads.charge(map.doodads.length);
  map.doodads.forEach(({ typeId, x, y }, index) => {
    if (typeId === id) found.push({ widget: -1 - index, x, y });
  });
  return found;
}

/** "show" and "hide" are no sequences, and do as they say. */
function animate(script: Script, doodads: readonly Found[], wish: string): void {
  const { stage } = script;
  for (const { widget } of doodads) {
    if (wish === "show" || wish === "hide") setSceneryHidden(stage, widget, wish === "hide");
    else {
      clearSceneryCues(stage, widget);
      queueSceneryCue(stage, widget, wish, matchSeconds(script));
    }
  }
}

export const doodads: Subject = {
  title: "Doodads",
  natives: {
    SetDoodadAnimation: native(
      [REAL, REAL, REAL, TYPE_ID, BOOLEAN, WISH, BOOLEAN],
      NOTHING,
      (script, x, y, radius, id, onlyNearest, wish) => {
        const away = (doodad: Point) => distanceBetween(doodad, { x, y });
        const near = doodadsOfType(script, id).filter((doodad) => away(doodad) <= radius);
        animate(
          script,
          onlyNearest ? near.sort((one, other) => away(one) - away(other)).slice(0, 1) : near,
          wish,
        );
      },
    ),
    SetDoodadAnimationRect: native([RECT, TYPE_ID, WISH, BOOLEAN], NOTHING, (script, rect, id, wish) => {
      const isInside = ({ x, y }: Point) =>
        x >= rect.minX && x <= rect.maxX && y >= rect.minY && y <= rect.maxY;
      animate(script, doodadsOfType(script, id).filter(isInside), wish);
    }),
  },
};
