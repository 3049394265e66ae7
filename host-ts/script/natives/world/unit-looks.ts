// How single units are drawn. None of it touches the rules.
import type { Handle, Widget } from "../../../game/commands.ts";
import type { Color } from "../../../io/objects/definitions.ts";
import { createActing, playWish, queueWish } from "../../../ui/stage/acting.ts";
import { playerLooks } from "../../../ui/stage/player-looks.ts";
import { strike, touch } from "../../../ui/stage/roll.ts";
import { heightOfClimb, stagedLooks, type UnitLook } from "../../../ui/stage/unit-looks.ts";
import { indicators } from "../../../ui/stage/world-things.ts";
import type { SequenceWish } from "../../../ui/world/playback.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT, WIDGET } from "../../runtime/widget-kinds.ts";
import { matchSeconds, RGBA, WISH } from "./shown.ts";
import { surfaceAt } from "./surface.ts";

const MOST_TAGS = 8;

/** For a change, which a view then takes up. */
function lookOf({ stage }: Script, unit: Handle): UnitLook {
  const { roll, byUnit } = stagedLooks(stage);
  const look = byUnit.get(unit) ?? { unit, acting: createActing() };
  byUnit.set(unit, look);
  touch(roll, look);
  return look;
}

export function changeLook(script: Script, unit: Handle, changes: Partial<UnitLook>): void {
  Object.assign(lookOf(script, unit), changes);
}

export function colorOfUnit({ stage, game }: Script, unit: Handle): number {
  return stagedLooks(stage).byUnit.get(unit)?.color ?? playerLooks(stage).colors[game.units.ownerOf(unit)];
}

/** Its owner's colour, which is the default, needs no look of its own. */
export function setUnitColor(script: Script, unit: Handle, color?: number): void {
  const { stage, game } = script;
  const own = color === playerLooks(stage).colors[game.units.ownerOf(unit)] ? undefined : color;
  if (own !== stagedLooks(stage).byUnit.get(unit)?.color) changeLook(script, unit, { color: own });
}

export function flyHeightOf(script: Script, unit: Handle): number {
  const climb = stagedLooks(script.stage).byUnit.get(unit)?.climb;
  return climb ? heightOfClimb(climb, matchSeconds(script)) : script.game.units.definitionOf(unit).moveHeight;
}

/** A rate of 0 takes no time. */
export function setFlyHeight(script: Script, unit: Handle, height: number, rate = 0): void {
  const [from, to] = [flyHeightOf(script, unit), Math.max(height, 0)];
  const seconds = rate > 0 ? Math.abs(to - from) / rate : 0;
  changeLook(script, unit, { climb: { from, to, start: matchSeconds(script), seconds } });
}

function play(script: Script, unit: Handle, wish: SequenceWish): void {
  playWish(lookOf(script, unit).acting, wish, matchSeconds(script));
}

function setTags(script: Script, unit: Handle, text: string, adds: boolean): void {
  const look = lookOf(script, unit);
  const words: readonly string[] = text.match(/[a-z]+/g) ?? [];
  const others = look.tags?.filter((tag) => !words.includes(tag)) ?? [];
  look.tags = (adds ? [...others, ...words] : others).slice(-MOST_TAGS);
}

function indicate({ stage }: Script, widget: Widget, ...color: Color): void {
  indicators.give(stage, { widget, color });
}

const surfaceUnder = native([UNIT], REAL, (script, unit) => {
  const { x, y } = script.game.units.positionOf(unit);
  return surfaceAt(script, x, y);
});

export const unitLooks: Subject = {
  title: "Units' looks",
  natives: {
    SetUnitColor: native([UNIT, enumerated("playercolor")], NOTHING, setUnitColor),
    // The first factor counts for all three, as in the game.
    SetUnitScale: native([UNIT, REAL, REAL, REAL], NOTHING, (script, unit, scale) =>
      changeLook(script, unit, { scale }),
    ),
    SetUnitVertexColor: native([UNIT, ...RGBA], NOTHING, (script, unit, ...tint) =>
      changeLook(script, unit, { tint }),
    ),
    SetUnitTimeScale: native([UNIT, REAL], NOTHING, (script, unit, timeScale) => {
      lookOf(script, unit).acting.timeScale = timeScale;
    }),
    SetUnitBlendTime: moot([UNIT, REAL], "one sequence is not blended into the next"),
    SetUnitAnimation: native([UNIT, WISH], NOTHING, play),
    SetUnitAnimationByIndex: native([UNIT, INTEGER], NOTHING, play),
    SetUnitAnimationWithRarity: native([UNIT, WISH, enumerated("raritycontrol")], NOTHING, play),
    QueueUnitAnimation: native([UNIT, WISH], NOTHING, (script, unit, wish) =>
      queueWish(lookOf(script, unit).acting, wish, matchSeconds(script)),
    ),
    AddUnitAnimationProperties: native([UNIT, WISH, BOOLEAN], NOTHING, setTags),
    SetUnitLookAt: native(
      [UNIT, STRING, UNIT, REAL, REAL, REAL],
      NOTHING,
      (script, unit, _bone, other, offsetX, offsetY) =>
        changeLook(script, unit, { gaze: { unit: other, offsetX, offsetY } }),
    ),
    ResetUnitLookAt: native([UNIT], NOTHING, (script, unit) => changeLook(script, unit, { gaze: undefined })),
    SetUnitFlyHeight: native([UNIT, REAL, REAL], NOTHING, setFlyHeight),
    GetUnitFlyHeight: native([UNIT], REAL, flyHeightOf),
    GetUnitDefaultFlyHeight: native(
      [UNIT],
      REAL,
      ({ game }, unit) => game.units.definitionOf(unit).moveHeight,
    ),
    BlzShowUnitTeamGlow: native([UNIT, BOOLEAN], NOTHING, (script, unit, isShown) =>
      changeLook(script, unit, { hidesTeamGlow: !isShown }),
    ),
    BlzGetUnitZ: surfaceUnder,
    BlzGetLocalUnitZ: surfaceUnder,
    AddIndicator: native([WIDGET, ...RGBA], NOTHING, indicate),
    UnitAddIndicator: native([UNIT, ...RGBA], NOTHING, indicate),
  },
  install: ({ hooks, stage }) =>
    hooks.unitForgotten.listen((unit) => {
      const { roll, byUnit } = stagedLooks(stage);
      const look = byUnit.get(unit);
      if (look) strike(roll, look);
      byUnit.delete(unit);
    }),
};
