// What a save keeps of the player's own doing that is no part of the match.

import { UNIT_CAPACITY } from "../../core/published.ts";
import type { Controls } from "../../ui/controls/controls.ts";
import { CONTROL_GROUP_COUNT } from "../../ui/selecting/control-groups.ts";

export interface View {
  readonly camera: { readonly x: number; readonly y: number; readonly distance: number };
  readonly selection: Uint32Array;
  readonly groups: readonly Uint32Array[];
}

export function viewOf({ rig, selection, groups }: Controls): View {
  const { target, distance } = rig.camera;
  return {
    camera: { x: target[0] - rig.offset[0], y: target[1] - rig.offset[1], distance },
    selection: selection.units.slice(),
    groups: Array.from({ length: CONTROL_GROUP_COUNT }, (_, group) => groups.units(group).slice()),
  };
}

function isUnitList(list: unknown): list is Uint32Array {
  return list instanceof Uint32Array && list.length <= UNIT_CAPACITY;
}

/** A file may hold anything here, or nothing. What makes no sense is passed over. */
export function restoreView({ rig, selection, groups }: Controls, stored: unknown): void {
  const view: Partial<View> = stored ?? {};
  const { x = Number.NaN, y = Number.NaN, distance = Number.NaN } = view.camera ?? {};
  if ([x, y, distance].every(Number.isFinite)) rig.jumpTo({ x, y, distance });
  if (isUnitList(view.selection)) selection.set(view.selection);
  for (let group = 0; group < CONTROL_GROUP_COUNT; group++) {
    const units = view.groups?.[group];
    if (isUnitList(units)) groups.set(group, units);
  }
}
