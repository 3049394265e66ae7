import type { Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { loadStrings, type ResolveText } from "../map/strings.ts";
import { type ChangedObject, readObjectChanges } from "./object-changes.ts";
import { KIND_FILES, type ObjectKind } from "./object-kinds.ts";
import type { TableFiles } from "./table-files.ts";

/** The campaign or the map: how its files begin, and what their `TRIGSTR_` references mean. */
export interface ChangeSource {
  readonly prefix: string;
  readonly resolveText: ResolveText;
}

/** Lowest first. Each has a string table of its own, and their numbers overlap. */
export async function loadChangeSources(
  files: FileLayer,
  warn: Warn,
  resolveMapText?: ResolveText,
): Promise<ChangeSource[]> {
  const resolverOf = async (prefix: string) => (await loadStrings(files, `${prefix}.wts`, warn)).resolve;
  return [
    { prefix: "war3campaign", resolveText: await resolverOf("war3campaign") },
    { prefix: "war3map", resolveText: resolveMapText ?? (await resolverOf("war3map")) },
  ];
}

/** Lowest first: campaign, its skin, map, its skin. */
export async function loadChangedObjects(
  files: TableFiles,
  sources: readonly ChangeSource[],
  kind: ObjectKind,
): Promise<ChangedObject[]> {
  const lists: ChangedObject[][] = [];
  for (const { prefix, resolveText } of sources) {
    for (const stem of [prefix, `${prefix}Skin`]) {
      const path = `${stem}.${KIND_FILES[kind].extension}`;
      const [top] = await files.versions([path], (bytes, file) =>
        bytes.length > 0 ? readObjectChanges(bytes, file, kind).objects : [],
      );
      lists.push((top?.content ?? []).map((object) => withTexts(object, resolveText)));
    }
  }
  return lists.flat();
}

function withTexts(object: ChangedObject, resolveText: ResolveText): ChangedObject {
  const changes = object.changes.map((change) =>
    typeof change.value === "string" ? { ...change, value: resolveText(change.value) } : change,
  );
  return { ...object, changes };
}
