// Text that floats in the world.
import { stagedTags, type TextTag } from "../../../ui/stage/world-things.ts";
import { defineHandle } from "../../runtime/handles.ts";
import { BOOLEAN, NOTHING, REAL, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { defineShown, matchSeconds, RGBA, WHITE } from "./shown.ts";
import { flyHeightOf } from "./unit-looks.ts";

/** Ten times as many as the classic game has. */
export const MOST_TAGS = 1000;
const LONGEST_TAG = 512;
const USUAL_LIFESPAN = 100;
const SWEEP_TICKS = 8;
/** In the place of the height of a unit's model, which only a renderer knows. */
const UNIT_HEIGHT = 100;
const BUILDING_HEIGHT = 200;

const TEXT_TAG = defineHandle<TextTag>("texttag", { isLocal: true });
const { changed: CHANGED, ...shown } = defineShown(TEXT_TAG, stagedTags);

function ageOf(script: Script, { start, heldAge }: TextTag): number {
  return heldAge ?? matchSeconds(script) - start;
}

/** Labels that a map has put up for good outlast the passing ones. */
function makeRoom(script: Script): void {
  const { all } = stagedTags(script.stage);
  if (all.size < MOST_TAGS) return;
  for (const tag of all) {
    script.threads.charge(1);
    if (tag.isPermanent) continue;
    shown.destroy(script, tag);
    break;
  }
  shown.makeRoom(script, MOST_TAGS);
}

function create(script: Script) {
  makeRoom(script);
  return shown.show(script, {
    text: "",
    size: 0,
    x: 0,
    y: 0,
    height: 0,
    color: WHITE,
    velocityX: 0,
    velocityY: 0,
    isVisible: true,
    isPermanent: true,
    lifespan: USUAL_LIFESPAN,
    fadePoint: 0,
    start: matchSeconds(script),
    heldAge: undefined,
  });
}

function setAge(script: Script, tag: TextTag, age: number, isHeld = tag.heldAge !== undefined): void {
  tag.start = matchSeconds(script) - age;
  tag.heldAge = isHeld ? age : undefined;
}

export const textTags: Subject = {
  title: "Text tags",
  natives: {
    CreateTextTag: native([], TEXT_TAG, create),
    DestroyTextTag: native([TEXT_TAG], NOTHING, shown.destroy),
    SetTextTagText: native([CHANGED, TEXT, REAL], NOTHING, (_, tag, text, size) =>
      Object.assign(tag, { text: text.slice(0, LONGEST_TAG), size }),
    ),
    SetTextTagPos: native([CHANGED, REAL, REAL, REAL], NOTHING, (_, tag, x, y, height) =>
      Object.assign(tag, { x, y, height }),
    ),
    SetTextTagPosUnit: native([CHANGED, UNIT, REAL], NOTHING, (script, tag, unit, offset) => {
      const { units } = script.game;
      const top = units.definitionOf(unit).isBuilding ? BUILDING_HEIGHT : UNIT_HEIGHT;
      Object.assign(tag, units.positionOf(unit), { height: flyHeightOf(script, unit) + top + offset });
    }),
    SetTextTagColor: native([CHANGED, ...RGBA], NOTHING, (_, tag, ...color) => Object.assign(tag, { color })),
    SetTextTagVelocity: native([CHANGED, REAL, REAL], NOTHING, (_, tag, velocityX, velocityY) =>
      Object.assign(tag, { velocityX, velocityY }),
    ),
    SetTextTagVisibility: native([CHANGED, BOOLEAN], NOTHING, (_, tag, isVisible) =>
      Object.assign(tag, { isVisible }),
    ),
    SetTextTagPermanent: native([CHANGED, BOOLEAN], NOTHING, (_, tag, isPermanent) =>
      Object.assign(tag, { isPermanent }),
    ),
    SetTextTagLifespan: native([CHANGED, REAL], NOTHING, (_, tag, lifespan) =>
      Object.assign(tag, { lifespan }),
    ),
    SetTextTagFadepoint: native([CHANGED, REAL], NOTHING, (_, tag, fadePoint) =>
      Object.assign(tag, { fadePoint }),
    ),
    SetTextTagAge: native([CHANGED, REAL], NOTHING, setAge),
    SetTextTagSuspended: native([CHANGED, BOOLEAN], NOTHING, (script, tag, isHeld) =>
      setAge(script, tag, ageOf(script, tag), isHeld),
    ),
  },
  install: (script) =>
    script.hooks.tick.listen(() => {
      if (script.game.tick % SWEEP_TICKS !== 0) return;
      for (const tag of stagedTags(script.stage).all)
        if (!tag.isPermanent && ageOf(script, tag) >= tag.lifespan) shown.destroy(script, tag);
    }),
};
