// The eight natives that make a destructable.
import type { Widget } from "../../../game/commands.ts";
import { squareAround } from "../../../game/geometry.ts";
import { FIRST_ITEM } from "../../../game/items/item-state.ts";
import { limit } from "../../../game/limit.ts";
import { toRadians } from "../../../game/units/facing.ts";
import { DOODAD_FIXED_HEIGHT, DOODAD_NOT_IN_SCRIPT, type PlacedDoodad } from "../../../io/map/doodads.ts";
import { type Terrain, TILE_SIZE } from "../../../io/map/terrain.ts";
import { ScriptFault } from "../../runtime/engine.ts";
import { INTEGER, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { type Native, native } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { DESTRUCTABLE } from "../../runtime/widget-kinds.ts";

const MOST_MADE = 50_000;
/** Their widgets must stay clear of the items', whatever the length of the map's list. */
const MOST_EVER_MADE = -FIRST_ITEM / 2;
export const STAMPING_OPERATIONS = 200;
const LARGEST_SCALE = 100;
/** A script gives a place to one decimal. */
const SAME_PLACE = 1;
const FULL_LIFE = 100;

/** Those of the map's list that the script has since made. */
const claimed = defineScriptState("claimedDestructables", () => new Set<Widget>());

/** The editor both lists a destructable that a trigger names, and has the script make it. That is one and the same. */
function claim(script: Script, { typeId, x, y, life }: PlacedDoodad): Widget | undefined {
  const { destructables } = script.game;
  const near = destructables.inArea(squareAround({ x, y }, SAME_PLACE));
  script.threads.charge(near.length);
  const { widget } =
    near.find(
      ({ widget, placed }) =>
        placed.typeId === typeId && !(placed.flags & DOODAD_NOT_IN_SCRIPT) && !claimed(script).has(widget),
    ) ?? {};
  if (widget === undefined) return undefined;
  claimed(script).add(widget);
  if (life > 0) destructables.restore(widget, Infinity);
  else destructables.kill(widget);
  return widget;
}

/** That of the lowest corner of its tile: the bed under a bridge. Anything else is drawn no lower than the ground. */
function heightAt({ originX, originY, width, height, heights }: Terrain, x: number, y: number): number {
  const column = limit(Math.floor((x - originX) / TILE_SIZE), 0, width - 2);
  const corner = column + limit(Math.floor((y - originY) / TILE_SIZE), 0, height - 2) * width;
  return Math.min(heights[corner], heights[corner + 1], heights[corner + width], heights[corner + width + 1]);
}

function make(
  script: Script,
  life: number,
  typeId: string,
  x: number,
  y: number,
  z: number | undefined,
  degrees: number,
  wantedScale: number,
  variation: number,
  skinId = "",
): Widget {
  const { destructables, terrain } = script.game;
  if (!/^[ -~]{4}$/.test(typeId)) return 0;
  if (destructables.made.size >= MOST_MADE || destructables.madeCount >= MOST_EVER_MADE)
    throw new ScriptFault(`the script has made too many destructables; ${MOST_MADE} may stand at once`);
  script.threads.charge(STAMPING_OPERATIONS);
  const scale = limit(wantedScale, 0, LARGEST_SCALE);
  const placed: PlacedDoodad = {
    typeId,
    skinId: skinId || typeId,
    variation: Math.max(variation, 0),
    x,
    y,
    z: z ?? heightAt(terrain, x, y),
    angle: toRadians(degrees),
    scale: [scale, scale, scale],
    flags: DOODAD_NOT_IN_SCRIPT | (z === undefined ? 0 : DOODAD_FIXED_HEIGHT),
    life,
    itemTable: -1,
    itemSets: [],
    editorId: -1,
  };
  return claim(script, placed) ?? destructables.create(placed);
}

export function makers(state: "" | "Dead"): Record<string, Native> {
  const life = state === "Dead" ? 0 : FULL_LIFE;
  const onGround = [TYPE_ID, REAL, REAL, REAL, REAL, INTEGER] as const;
  const atHeight = [TYPE_ID, REAL, REAL, REAL, REAL, REAL, INTEGER] as const;
  const name = `Create${state}Destructable`;
  return {
    [name]: native(onGround, DESTRUCTABLE, (script, typeId, x, y, ...rest) =>
      make(script, life, typeId, x, y, undefined, ...rest),
    ),
    [`Blz${name}WithSkin`]: native([...onGround, TYPE_ID], DESTRUCTABLE, (script, typeId, x, y, ...rest) =>
      make(script, life, typeId, x, y, undefined, ...rest),
    ),
    [`${name}Z`]: native(atHeight, DESTRUCTABLE, (script, ...values) => make(script, life, ...values)),
    [`Blz${name}ZWithSkin`]: native([...atHeight, TYPE_ID], DESTRUCTABLE, (script, ...values) =>
      make(script, life, ...values),
    ),
  };
}
