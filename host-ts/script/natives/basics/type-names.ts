// Besides its id, a unit type has a name that scripts use: "footman", or "custom_h000" for a map's own.
import type { Game } from "../../../game/game.ts";
import type { ObjectDatabase } from "../../../io/objects/object-database.ts";

const CUSTOM = "custom_";
const NAME_FIELD = "unam";

interface Names {
  readonly byId: Map<string, string>;
  readonly ids: Map<string, string>;
}

const known = new WeakMap<ObjectDatabase, Names>();

/** A stock type goes by the letters of its shown name, unless another has them first. */
function namesIn(objects: ObjectDatabase): Names {
  const found = known.get(objects);
  if (found) return found;
  const names: Names = { byId: new Map(), ids: new Map() };
  const { unit: catalog } = objects.catalogs;
  for (const id of catalog.ids()) {
    const row = catalog.get(id);
    const name =
      row?.baseId === id
        ? row
            .text(NAME_FIELD)
            .toLowerCase()
            .replace(/[^a-z]/g, "")
        : "";
    if (name === "" || names.ids.has(name)) continue;
    names.byId.set(id, name);
    names.ids.set(name, id);
  }
  known.set(objects, names);
  return names;
}

export function scriptNameOf({ objects }: Game, typeId: string): string | undefined {
  return objects.catalogs.unit.has(typeId)
    ? (namesIn(objects).byId.get(typeId) ?? CUSTOM + typeId)
    : undefined;
}

export function unitTypeNamed({ objects }: Game, name: string): string | undefined {
  return name.startsWith(CUSTOM) ? name.slice(CUSTOM.length) : namesIn(objects).ids.get(name.toLowerCase());
}
