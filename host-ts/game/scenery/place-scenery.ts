import type { Core } from "../../core/core.ts";
import type { PlacedDoodad } from "../../io/map/doodads.ts";
import type { SceneryDefinition } from "../../io/objects/definitions.ts";
import type { ObjectDatabase } from "../../io/objects/object-database.ts";
import type { Deck } from "../game-view.ts";
import type { Missing } from "../missing.ts";
import { asDeck, type Footprint, stampFootprint, turnedTo } from "./footprint.ts";

/** A bridge is placed on the bed of the gap that it spans, one cliff step below its deck. */
const DECK_RISE = 128;

export function pathingTextureOf(doodad: PlacedDoodad, definition: SceneryDefinition): string | undefined {
  // The editor has already painted a doodad's footprint into the map's pathing.
  if (definition.kind === "doodad") return undefined;
  return doodad.life === 0 ? definition.deadPathingTexture : definition.pathingTexture;
}

/** Stamps the footprints of a map's trees, rocks and bridges, and gives the decks among them. */
export function placeScenery(
  core: Core,
  doodads: readonly PlacedDoodad[],
  objects: ObjectDatabase,
  footprints: ReadonlyMap<string, Footprint>,
  missing: Missing,
): Deck[] {
  const decks: Deck[] = [];
  for (const doodad of doodads) {
    const definition = objects.scenery(doodad.typeId);
    const lacking = definition ? definition.missingBase : doodad.typeId;
    if (lacking !== undefined) missing.report("doodad", lacking);
    const texture = definition && pathingTextureOf(doodad, definition);
    if (!definition || texture === undefined) continue;
    const footprint = footprints.get(texture);
    if (!footprint) {
      missing.report("pathing texture", texture);
      continue;
    }
    const turned = turnedTo(footprint, doodad.angle);
    const isDeck = definition.walkable && texture === definition.pathingTexture;
    const area = stampFootprint(core, isDeck ? asDeck(turned) : turned, doodad.x, doodad.y, 1);
    if (isDeck) decks.push({ ...area, height: doodad.z + DECK_RISE * doodad.scale[2] });
  }
  return decks;
}
