import { toTint } from "./cell-values.ts";
import type { SceneryDefinition } from "./definitions.ts";
import type { GameObject } from "./game-object.ts";

export function describeDestructable(object: GameObject): SceneryDefinition {
  const texture = { id: object.integer("btxi"), path: object.path("btxf", ".blp") };
  return {
    id: object.id,
    missingBase: object.missingBase,
    kind: "destructable",
    name: object.text("bnam") || object.id,
    model: object.path("bfil", ".mdx"),
    variations: Math.max(object.integer("bvar"), 1),
    replacementTexture: texture.path ? { id: texture.id, path: texture.path } : undefined,
    pathingTexture: object.path("bptx", ".tga"),
    deadPathingTexture: object.path("bptd", ".tga"),
    walkable: object.flag("bwal"),
    blocksSight: object.number("boch") > 0,
    life: object.number("bhps"),
    targetedAs: object.list("btar").map((target) => target.toLowerCase()),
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
    blocksSight: false,
    life: 0,
    targetedAs: [],
    tint: toTint(object.value("dvr1"), object.value("dvg1"), object.value("dvb1")),
  };
}
