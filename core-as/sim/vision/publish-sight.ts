// What the player at this machine may see. None of it is state.
import { SEEN_BY } from "../../layout/columns";
import { VIEWERS } from "../../layout/memory";
import { LOOK_HIDDEN } from "../../layout/published";
import { lacksBits } from "../../util/vector";
import { Unit } from "../unit";
import { fogGrid, isAnythingHidden, watchersOf } from "./fog-grid";

/** LOOK_HIDDEN for those of four units that the viewer does not see. With no viewer, everything shows. @inline */
export function hiddenFromViewer(units: Unit): v128 {
  const viewers = load<i32>(VIEWERS);
  const isUnseen = lacksBits(v128.load(units, SEEN_BY), i32x4.splat(viewers));
  return v128.and(isUnseen, i32x4.splat(viewers === 0 ? 0 : LOOK_HIDDEN));
}

export function isPlaceInView(x: f32, y: f32): bool {
  const viewers = load<i32>(VIEWERS);
  return viewers === 0 || !isAnythingHidden() || (watchersOf(fogGrid().cellAt(x, y)) & viewers) !== 0;
}
