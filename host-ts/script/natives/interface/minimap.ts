import type { Handle } from "../../../game/commands.ts";
import type { Point } from "../../../game/geometry.ts";
import type { Color } from "../../../ui/frames/geometry.ts";
import { type MinimapIcon, minimapFilters, minimapIcons, pingCues } from "../../../ui/stage/minimap-signs.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { defineHandle, destroyHandle, type Held } from "../../runtime/handles.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { colorOf, RGB } from "./colors.ts";

const { FOG_OF_WAR_VISIBLE, FOG_OF_WAR_FOGGED } = ENUMERATIONS.fogstate;
const PING_GREEN = colorOf(0, 255, 0);
const MOST_ICONS = 256;

type Icon = MinimapIcon & { goesWithUnit: boolean };

const ICON = defineHandle<Icon>("minimapicon", { isLocal: true });
const LOOKS = [...RGB, STRING, enumerated("fogstate")] as const;

function createIcon(script: Script, { x, y }: Point, unit: Handle, color: Color, fog: number) {
  const icons = minimapIcons(script.stage);
  if (icons.size >= MOST_ICONS) return undefined;
  const explored = fog === FOG_OF_WAR_FOGGED ? "explored" : "nothing";
  const needs = fog === FOG_OF_WAR_VISIBLE ? "visible" : explored;
  const icon = ICON.create(script, { x, y, unit, color, needs, isShown: true, goesWithUnit: false });
  icons.add(icon);
  return icon;
}

function destroyIcon(script: Script, icon: Held<Icon>): void {
  minimapIcons(script.stage).delete(icon);
  destroyHandle(script, icon);
}

export const minimap: Subject = {
  title: "The minimap",
  natives: {
    PingMinimap: native([REAL, REAL, REAL], NOTHING, ({ stage }, x, y, seconds) =>
      pingCues.give(stage, { x, y, seconds, color: PING_GREEN }),
    ),
    PingMinimapEx: native(
      [REAL, REAL, REAL, ...RGB, BOOLEAN],
      NOTHING,
      ({ stage }, x, y, seconds, red, green, blue) =>
        pingCues.give(stage, { x, y, seconds, color: colorOf(red, green, blue) }),
    ),
    CreateMinimapIcon: native([REAL, REAL, ...LOOKS], ICON, (script, x, y, red, green, blue, _model, fog) =>
      createIcon(script, { x, y }, 0, colorOf(red, green, blue), fog),
    ),
    CreateMinimapIconAtLoc: native(
      [LOCATION, ...LOOKS],
      ICON,
      (script, place, red, green, blue, _model, fog) =>
        createIcon(script, place, 0, colorOf(red, green, blue), fog),
    ),
    CreateMinimapIconOnUnit: native([UNIT, ...LOOKS], ICON, (script, unit, red, green, blue, _model, fog) =>
      createIcon(script, script.game.units.positionOf(unit), unit, colorOf(red, green, blue), fog),
    ),
    GetAllyColorFilterState: native([], INTEGER, ({ stage }) => minimapFilters(stage).allyColors),
    SetAllyColorFilterState: native([INTEGER], NOTHING, ({ stage }, allyColors) =>
      Object.assign(minimapFilters(stage), { allyColors }),
    ),
    GetCreepCampFilterState: native([], BOOLEAN, ({ stage }) => minimapFilters(stage).showsCamps),
    SetCreepCampFilterState: native([BOOLEAN], NOTHING, ({ stage }, showsCamps) =>
      Object.assign(minimapFilters(stage), { showsCamps }),
    ),
    DestroyMinimapIcon: native([ICON], NOTHING, destroyIcon),
    SetMinimapIconVisible: native([ICON, BOOLEAN], NOTHING, (_, icon, isShown) =>
      Object.assign(icon, { isShown }),
    ),
    SetMinimapIconOrphanDestroy: native([ICON, BOOLEAN], NOTHING, (_, icon, goesWithUnit) =>
      Object.assign(icon, { goesWithUnit }),
    ),
  },
  install(script) {
    script.hooks.unitForgotten.listen((unit) => {
      for (const icon of minimapIcons(script.stage) as Set<Held<Icon>>)
        if (icon.unit === unit && icon.goesWithUnit) destroyIcon(script, icon);
    });
  },
};
