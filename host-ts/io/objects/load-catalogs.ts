import { Fields } from "./fields.ts";
import { type ChangeSource, loadChangedObjects } from "./map-changes.ts";
import { ObjectCatalog } from "./object-catalog.ts";
import { KIND_FILES, type ObjectKind } from "./object-kinds.ts";
import { ProfilePool } from "./profile-pool.ts";
import { Settings } from "./settings.ts";
import type { TableFiles } from "./table-files.ts";

export type Catalogs = Readonly<Record<ObjectKind, ObjectCatalog>>;

/** The game's scenery tables name their objects by keys into these. */
const EDITOR_STRING_FILES = ["UI\\WorldEditGameStrings.txt", "UI\\WorldEditStrings.txt"];
const EDITOR_STRING_PREFIX = "WESTRING_";

export async function loadCatalogs(files: TableFiles, sources: readonly ChangeSource[]): Promise<Catalogs> {
  const editorStrings = new Settings(await files.profiles(EDITOR_STRING_FILES));
  const resolveText = (text: string) => {
    if (text.startsWith(EDITOR_STRING_PREFIX)) return editorStrings.text("WorldEditStrings", text) ?? "";
    // A map's own tables may refer to its strings too.
    return sources.reduceRight((resolved, source) => source.resolveText(resolved), text);
  };

  // Kinds share files, which are read and warned of once.
  const fieldsOf = once(async (path: string) => new Fields(await files.tables([path])));
  const poolOf = once(
    async (paths: readonly string[]) => new ProfilePool(await files.profiles(paths), files.dataSet),
  );

  const load = async (kind: ObjectKind) => {
    const [tables, profiles, fields, changedObjects] = await Promise.all([
      files.tables(KIND_FILES[kind].tables),
      poolOf(KIND_FILES[kind].profiles),
      fieldsOf(KIND_FILES[kind].metadata),
      loadChangedObjects(files, sources, kind),
    ]);
    return [kind, new ObjectCatalog(tables, profiles, changedObjects, { fields, resolveText })] as const;
  };
  const kinds = Object.keys(KIND_FILES) as ObjectKind[];
  return Object.fromEntries(await Promise.all(kinds.map(load))) as Catalogs;
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
