// Stock objects that a map uses and no table has. Each gets a stand-in, so that the map still plays, and is reported.
import type { Game } from "../game/game.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import { START_LOCATION_ID } from "../io/map/units.ts";
import type { Catalogs } from "../io/objects/load-catalogs.ts";

const OBJECT_ID = /^[A-Za-z0-9]{4}$/;
/** The editor's placeholders for something random. */
const PLACEHOLDER_ID = /^([ubi]DNR|Y[Yi-o]I.)$/;
/** A map lists items among its units. The game begins a unit's id with the letter of its race. */
const UNIT_ID = /^[houenz]/i;
/** A map lists destructables among its doodads. The game's have a T for their second letter. */
const DESTRUCTABLE_ID = /^.T/;

function namesObject(id: string): boolean {
  return OBJECT_ID.test(id) && !PLACEHOLDER_ID.test(id) && id !== START_LOCATION_ID;
}

/** For what the map places, gives to its units, or has them drop. */
export function admitStandIns({ unit, item, destructable, doodad }: Catalogs, map: WarcraftMap): void {
  const idsIn = (list: readonly { typeId: string }[]) =>
    [...new Set(list.map(({ typeId }) => typeId))].filter(namesObject);
  const drops = [...map.units, ...map.doodads].flatMap(({ itemSets }) => itemSets.flat());
  const tabled = map.info.randomItemTables.flatMap(({ sets }) => sets.flat());
  const carried = map.units.flatMap(({ inventory }) => inventory);
  for (const id of idsIn([...drops, ...tabled, ...carried])) if (!unit.has(id)) item.admit(id);
  for (const id of idsIn(map.units))
    if (!unit.has(id) && !item.has(id)) (UNIT_ID.test(id) ? unit : item).admit(id);
  for (const id of idsIn(map.doodads))
    if (!doodad.has(id) && DESTRUCTABLE_ID.test(id)) destructable.admit(id);
}

/** Units and scenery are reported as they are first made. */
export function reportStandIns({ objects, missing }: Game): void {
  for (const kind of ["item", "ability", "upgrade"] as const)
    for (const id of objects.catalogs[kind].missingBases()) missing.report(kind, id);
}
