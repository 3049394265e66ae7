// Special effects: models at a point or on a widget.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { Widget } from "../../../game/commands.ts";
import type { Point } from "../../../game/geometry.ts";
import { placeOf } from "../../../game/widgets.ts";
import { createActing, playWish } from "../../../ui/stage/acting.ts";
import { playerLooks } from "../../../ui/stage/player-looks.ts";
import { briefEffects, type Effect, stagedEffects } from "../../../ui/stage/world-things.ts";
import { attachmentNamed } from "../../../ui/world/anchors.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { defineHandle, type Held } from "../../runtime/handles.ts";
import { enumerated, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { PLAYER, WIDGET } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { CHANNEL, defineShown, matchSeconds, WHITE } from "./shown.ts";
import { surfaceAt } from "./surface.ts";

/** Many maps never destroy theirs. */
export const MOST_EFFECTS = 4096;
/** With this many of one model, they are taken to be forgotten ones, and make way before any others. */
const LEAST_FORGOTTEN = 64;
const SWEEP_TICKS = 2 * TICKS_PER_SECOND;

interface EffectFields extends Effect {
  /** Words that choose among the sequences of an animation. */
  readonly subAnimations: Set<string>;
}

export const EFFECT = defineHandle<EffectFields>("effect");
const { changed: CHANGED, ...shown } = defineShown(EFFECT, stagedEffects);
const byArt = defineScriptState("effectsByArt", () => new Map<string, Set<Effect>>());

const ANIMATION = enumerated("animtype");
const SUB_ANIMATION = enumerated("subanimtype");

/** The word that models use for a constant: "slam" for SUBANIM_TYPE_SLAM. */
function wordsOf(constants: Readonly<Record<string, number>>): Map<number, string> {
  return new Map(
    Object.entries(constants).map(([name, value]) => [value, name.replace(/^.*_TYPE_|_/g, "").toLowerCase()]),
  );
}

const ANIMATION_WORDS = wordsOf(ENUMERATIONS.animtype);
const SUB_ANIMATION_WORDS = wordsOf(ENUMERATIONS.subanimtype);

function discard(script: Script, effect: Effect): void {
  const alike = byArt(script).get(effect.art);
  alike?.delete(effect);
  if (alike?.size === 0) byArt(script).delete(effect.art);
  shown.destroy(script, effect);
}

function add(script: Script, art: string, place: Point & Pick<Effect, "unit" | "attachment">) {
  const { all } = stagedEffects(script.stage);
  const alike = byArt(script).get(art) ?? new Set();
  if (all.size >= MOST_EFFECTS) {
    const [oldest] = alike.size >= LEAST_FORGOTTEN ? alike : mostCommon(script);
    discard(script, oldest);
  }
  const effect = shown.show(script, {
    art,
    unit: place.unit,
    attachment: place.attachment,
    x: place.x,
    y: place.y,
    height: 0,
    yaw: 0,
    pitch: 0,
    roll: 0,
    scale: 1,
    stretch: 1,
    tint: WHITE,
    color: undefined,
    start: matchSeconds(script),
    acting: createActing(),
    subAnimations: new Set(),
  });
  byArt(script).set(art, alike.add(effect));
  return effect;
}

function mostCommon(script: Script): Set<Effect> {
  script.threads.charge(byArt(script).size);
  return [...byArt(script).values()].reduce((most, alike) => (alike.size > most.size ? alike : most));
}

export function addEffectAt(script: Script, art: string, { x, y }: Point): Held<EffectFields> {
  return add(script, art, { x, y });
}

/** On an item or a destructable, it stands at the widget's place. */
export function addEffectOn(script: Script, art: string, widget: Widget, attachment: string) {
  if (widget > 0)
    return add(script, art, { x: 0, y: 0, unit: widget, attachment: attachmentNamed(attachment) });
  const place = placeOf(script.game, widget);
  return place && addEffectAt(script, art, place);
}

function altitudeOf(script: Script, { x, y, height, unit }: Effect): number {
  return unit ? 0 : surfaceAt(script, x, y) + height;
}

/** One that hangs on a unit stays there. */
function move(script: Script, effect: Effect, x: number, y: number, z = altitudeOf(script, effect)): void {
  if (effect.unit) return;
  effect.x = x;
  effect.y = y;
  effect.height = z - surfaceAt(script, x, y);
}

function turn(effect: Effect, angles: Partial<Pick<Effect, "yaw" | "pitch" | "roll">>): void {
  if (!effect.unit) Object.assign(effect, angles);
}

function play(script: Script, effect: EffectFields, animation: number): void {
  const word = ANIMATION_WORDS.get(animation);
  if (word) playWish(effect.acting, [word, ...effect.subAnimations].join(" "), matchSeconds(script));
}

const setAltitude = native([CHANGED, REAL], NOTHING, (script, effect, z) =>
  move(script, effect, effect.x, effect.y, z),
);

export const effects: Subject = {
  title: "Special effects",
  natives: {
    AddSpecialEffect: native([STRING, REAL, REAL], EFFECT, (script, art, x, y) => add(script, art, { x, y })),
    AddSpecialEffectLoc: native([STRING, LOCATION], EFFECT, addEffectAt),
    AddSpecialEffectTarget: native([STRING, WIDGET, STRING], EFFECT, addEffectOn),
    DestroyEffect: native([EFFECT], NOTHING, (script, effect) => {
      // A view may never have seen it, or not as it is now.
      if (stagedEffects(script.stage).touched.has(effect)) briefEffects.give(script.stage, effect);
      discard(script, effect);
    }),
    BlzSetSpecialEffectColorByPlayer: native([CHANGED, PLAYER], NOTHING, ({ stage }, effect, player) => {
      effect.color = playerLooks(stage).colors[player];
    }),
    BlzSetSpecialEffectColor: native([CHANGED, CHANNEL, CHANNEL, CHANNEL], NOTHING, (_, effect, ...color) => {
      effect.tint = [...color, effect.tint[3]];
    }),
    BlzSetSpecialEffectAlpha: native([CHANGED, CHANNEL], NOTHING, (_, effect, alpha) => {
      const [red, green, blue] = effect.tint;
      effect.tint = [red, green, blue, alpha];
    }),
    BlzSetSpecialEffectScale: native([CHANGED, REAL], NOTHING, (_, effect, scale) => {
      effect.scale = scale;
    }),
    BlzGetSpecialEffectScale: native([EFFECT], REAL, (_, { scale }) => scale),
    // Models are scaled evenly, so this keeps the volume that the three factors give.
    BlzSetSpecialEffectMatrixScale: native([CHANGED, REAL, REAL, REAL], NOTHING, (_, effect, x, y, z) => {
      effect.stretch *= Math.cbrt(Math.abs(x * y * z));
    }),
    BlzResetSpecialEffectMatrix: native([CHANGED], NOTHING, (_, effect) =>
      Object.assign(effect, { stretch: 1, yaw: 0, pitch: 0, roll: 0 }),
    ),
    BlzSetSpecialEffectPosition: native([CHANGED, REAL, REAL, REAL], NOTHING, move),
    BlzSetSpecialEffectPositionLoc: native([CHANGED, LOCATION], NOTHING, (script, effect, { x, y }) =>
      move(script, effect, x, y, surfaceAt(script, x, y)),
    ),
    BlzSetSpecialEffectX: native([CHANGED, REAL], NOTHING, (script, effect, x) =>
      move(script, effect, x, effect.y),
    ),
    BlzSetSpecialEffectY: native([CHANGED, REAL], NOTHING, (script, effect, y) =>
      move(script, effect, effect.x, y),
    ),
    BlzSetSpecialEffectZ: setAltitude,
    BlzSetSpecialEffectHeight: setAltitude,
    BlzGetLocalSpecialEffectX: native([EFFECT], REAL, (_, { x }) => x),
    BlzGetLocalSpecialEffectY: native([EFFECT], REAL, (_, { y }) => y),
    BlzGetLocalSpecialEffectZ: native([EFFECT], REAL, altitudeOf),
    BlzSetSpecialEffectOrientation: native(
      [CHANGED, REAL, REAL, REAL],
      NOTHING,
      (_, effect, yaw, pitch, roll) => turn(effect, { yaw, pitch, roll }),
    ),
    BlzSetSpecialEffectYaw: native([CHANGED, REAL], NOTHING, (_, effect, yaw) => turn(effect, { yaw })),
    BlzSetSpecialEffectPitch: native([CHANGED, REAL], NOTHING, (_, effect, pitch) => turn(effect, { pitch })),
    BlzSetSpecialEffectRoll: native([CHANGED, REAL], NOTHING, (_, effect, roll) => turn(effect, { roll })),
    BlzSetSpecialEffectTimeScale: native([CHANGED, REAL], NOTHING, (_, { acting }, timeScale) => {
      acting.timeScale = timeScale;
    }),
    BlzSetSpecialEffectTime: native([CHANGED, REAL], NOTHING, (_, effect, seconds) => {
      effect.seek = { seconds: Math.max(seconds, 0) };
    }),
    BlzPlaySpecialEffect: native([CHANGED, ANIMATION], NOTHING, play),
    BlzPlaySpecialEffectWithTimeScale: native(
      [CHANGED, ANIMATION, REAL],
      NOTHING,
      (script, effect, animation, timeScale) => {
        effect.acting.timeScale = timeScale;
        play(script, effect, animation);
      },
    ),
    BlzSpecialEffectAddSubAnimation: native([EFFECT, SUB_ANIMATION], NOTHING, (_, effect, kind) => {
      const word = SUB_ANIMATION_WORDS.get(kind);
      if (word) effect.subAnimations.add(word);
    }),
    BlzSpecialEffectRemoveSubAnimation: native([EFFECT, SUB_ANIMATION], NOTHING, (_, effect, kind) =>
      effect.subAnimations.delete(SUB_ANIMATION_WORDS.get(kind) ?? ""),
    ),
    BlzSpecialEffectClearSubAnimations: native([EFFECT], NOTHING, (_, effect) =>
      effect.subAnimations.clear(),
    ),
    BlzGetAnimName: native([ANIMATION], STRING, (_, animation) => ANIMATION_WORDS.get(animation)),
  },
  install(script) {
    const { game, stage } = script;
    script.hooks.tick.listen(() => {
      if (game.tick % SWEEP_TICKS !== 0) return;
      for (const effect of stagedEffects(stage).all)
        if (effect.unit && !game.units.exists(effect.unit)) discard(script, effect);
    });
  },
};
