import type { Area } from "../../../game/game-view.ts";
import type { Point } from "../../../game/geometry.ts";
import {
  addFogModifier,
  type Circle,
  type FogModifier,
  removeFogModifier,
  setFogState,
} from "../../../game/vision/fog-modifiers.ts";
import { type FogState, fogStateAt, isFogOn, isMaskOn, switchFog } from "../../../game/vision/sight.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { BOOLEAN, enumerated, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { LOCATION, RECT } from "./places.ts";

const { FOG_OF_WAR_VISIBLE, FOG_OF_WAR_FOGGED } = ENUMERATIONS.fogstate;
const FOG_STATE = enumerated("fogstate");
/** Each of these may repaint the fog of the whole map. */
const PAINTING_OPERATIONS = 2000;

interface ModifierFields {
  readonly modifier: FogModifier;
  /** The rules' id for it, or 0 while it is stopped. */
  running: number;
}

const MODIFIER = defineHandle<ModifierFields>("fogmodifier");

function describe(
  player: number,
  flags: number,
  where: Circle | Area,
  isShared: boolean,
  blindsUnits = false,
): FogModifier {
  const hidden: FogState = flags & FOG_OF_WAR_FOGGED ? "fogged" : "masked";
  return {
    player,
    state: flags & FOG_OF_WAR_VISIBLE ? "visible" : hidden,
    where,
    isPrivate: !isShared,
    blindsUnits,
  };
}

function boxOf({ minX, minY, maxX, maxY }: Area): Area {
  return { minX, minY, maxX, maxY };
}

function create(script: Script, modifier: FogModifier) {
  return MODIFIER.create(script, { modifier, running: 0 });
}

function paintOnce({ game, threads }: Script, modifier: FogModifier): void {
  threads.charge(PAINTING_OPERATIONS);
  setFogState(game, modifier);
}

function stop({ game }: Script, held: ModifierFields): void {
  removeFogModifier(game, held.running);
  held.running = 0;
}

function asking(word: string, state: FogState) {
  const isSo = ({ game }: Script, place: Point, player: number) => fogStateAt(game, place, player) === state;
  return {
    [`Is${word}ToPlayer`]: native([REAL, REAL, PLAYER], BOOLEAN, (script, x, y, player) =>
      isSo(script, { x, y }, player),
    ),
    [`IsLocation${word}ToPlayer`]: native([LOCATION, PLAYER], BOOLEAN, isSo),
  };
}

export const fog: Subject = {
  title: "Fog of war",
  natives: {
    ...asking("Visible", "visible"),
    ...asking("Fogged", "fogged"),
    ...asking("Masked", "masked"),
    FogEnable: native([BOOLEAN], NOTHING, ({ game }, fog) => switchFog(game, { fog })),
    FogMaskEnable: native([BOOLEAN], NOTHING, ({ game }, mask) => switchFog(game, { mask })),
    IsFogEnabled: native([], BOOLEAN, ({ game }) => isFogOn(game)),
    IsFogMaskEnabled: native([], BOOLEAN, ({ game }) => isMaskOn(game)),
    SetFogStateRect: native(
      [PLAYER, FOG_STATE, RECT, BOOLEAN],
      NOTHING,
      (script, player, state, rect, isShared) =>
        paintOnce(script, describe(player, state, boxOf(rect), isShared)),
    ),
    SetFogStateRadius: native(
      [PLAYER, FOG_STATE, REAL, REAL, REAL, BOOLEAN],
      NOTHING,
      (script, player, state, x, y, radius, isShared) =>
        paintOnce(script, describe(player, state, { x, y, radius }, isShared)),
    ),
    SetFogStateRadiusLoc: native(
      [PLAYER, FOG_STATE, LOCATION, REAL, BOOLEAN],
      NOTHING,
      (script, player, state, { x, y }, radius, isShared) =>
        paintOnce(script, describe(player, state, { x, y, radius }, isShared)),
    ),
    CreateFogModifierRect: native(
      [PLAYER, FOG_STATE, RECT, BOOLEAN, BOOLEAN],
      MODIFIER,
      (script, player, state, rect, ...flags) =>
        create(script, describe(player, state, boxOf(rect), ...flags)),
    ),
    CreateFogModifierRadius: native(
      [PLAYER, FOG_STATE, REAL, REAL, REAL, BOOLEAN, BOOLEAN],
      MODIFIER,
      (script, player, state, x, y, radius, ...flags) =>
        create(script, describe(player, state, { x, y, radius }, ...flags)),
    ),
    CreateFogModifierRadiusLoc: native(
      [PLAYER, FOG_STATE, LOCATION, REAL, BOOLEAN, BOOLEAN],
      MODIFIER,
      (script, player, state, { x, y }, radius, ...flags) =>
        create(script, describe(player, state, { x, y, radius }, ...flags)),
    ),
    FogModifierStart: native([MODIFIER], NOTHING, ({ game, threads }, held) => {
      threads.charge(PAINTING_OPERATIONS);
      held.running ||= addFogModifier(game, held.modifier);
    }),
    FogModifierStop: native([MODIFIER], NOTHING, stop),
    DestroyFogModifier: native([MODIFIER], NOTHING, (script, held) => {
      stop(script, held);
      destroyHandle(script, held);
    }),
  },
};
