import { toTint } from "./cell-values.ts";
import type { SceneryDefinition } from "./definitions.ts";
import type { GameObject } from "./game-object.ts";
import type { ObjectCatalog } from "./object-catalog.ts";

/** The game's ids for trees, such as "LTlt" and "ATtr". */
const TREE_ID = /^[A-Z]T(t[cw]|[a-z]t|tr|sh)$/;
const STAND_IN_TREE = "LTlt";
const STAND_IN_LIFE = 50;

/** One whose base no table has is a common tree if its id is a tree's, and otherwise debris that blocks nothing. */
export function describeDestructable(object: GameObject, catalog: ObjectCatalog): SceneryDefinition {
  const { missingBase } = object;
  const tree = missingBase && TREE_ID.test(missingBase) ? catalog.get(STAND_IN_TREE) : undefined;
  const from = (fieldId: string) => (tree && object.value(fieldId) === undefined ? tree : object);
  const isLacking = (fieldId: string) =>
    missingBase !== undefined && from(fieldId).value(fieldId) === undefined;
  const texture = { id: from("btxi").integer("btxi"), path: from("btxf").path("btxf", ".blp") };
  return {
    id: object.id,
    missingBase,
    kind: "destructable",
    name: from("bnam").text("bnam") || object.id,
    model: from("bfil").path("bfil", ".mdx"),
    variations: Math.max(from("bvar").integer("bvar"), 1),
    replacementTexture: texture.path ? { id: texture.id, path: texture.path } : undefined,
    pathingTexture: from("bptx").path("bptx", ".tga"),
    deadPathingTexture: object.path("bptd", ".tga"),
    walkable: object.flag("bwal"),
    isRaised: object.integer("bclh") > 0,
    occluderHeight: from("boch").number("boch"),
    life: isLacking("bhps") ? STAND_IN_LIFE : from("bhps").number("bhps"),
    targetedAs: isLacking("btar") ? ["debris"] : from("btar").words("btar"),
    tint: toTint(object.value("bvcr"), object.value("bvcg"), object.value("bvcb")),
  };
}

export function describeDoodad(object: GameObject): SceneryDefinition {
  return {
    id: object.id,
    missingBase: object.missingBase,
    kind: "doodad",
    name: object.text("dnam") || object.id,
    model: object.path("dfil", ".mdx"),
    variations: Math.max(object.integer("dvar"), 1),
    pathingTexture: object.path("dptx", ".tga"),
    walkable: object.flag("dwlk"),
    isRaised: false,
    occluderHeight: 0,
    life: 0,
    targetedAs: [],
    tint: toTint(object.value("dvr1"), object.value("dvg1"), object.value("dvb1")),
  };
}
