// Fields of object data that a script has set on one unit, or on one unit's or item's ability. What is edited is
// described afresh from its row, so every rule that reads a definition or an ability follows.
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import { describeUnit } from "../../io/objects/describe-unit.ts";
import type { GameObject } from "../../io/objects/game-object.ts";
import type { FieldChange } from "../../io/objects/object-changes.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";

/** A list of changes, as JSON. Being text, it is its own key for sharing, and can travel with a buff or a missile. */
export type Edits = string;

const MOST_REMEMBERED = 4096;

export const edits = defineState("edits", () => ({
  units: new Map<Handle, Edits>(),
  /** By the unit or the item that has them, then by ability. */
  abilities: new Map<Widget, Map<string, Edits>>(),
}));

function changesIn(text: Edits = "[]"): FieldChange[] {
  const rows: [field: string, level: number, value: number | string][] = JSON.parse(text);
  return rows.map(([field, level, value]) => ({ field, level, dataSlot: 0, value }));
}

export function withEdit(
  text: Edits | undefined,
  field: string,
  level: number,
  value: number | string,
): Edits {
  const others = changesIn(text).filter((change) => change.field !== field || change.level !== level);
  return JSON.stringify([
    ...others.map((kept) => [kept.field, kept.level, kept.value]),
    [field, level, value],
  ]);
}

/** Gives a function that describes each row, under each list of edits, once. */
export function describerOfEdited<Definition>(describe: (row: GameObject) => Definition) {
  const known = new WeakMap<GameObject, Map<Edits, Definition>>();
  return (row: GameObject, text: Edits): Definition => {
    const byEdits = known.get(row) ?? new Map<Edits, Definition>();
    const found = byEdits.get(text);
    if (found) return found;
    const definition = describe(row.changedBy(changesIn(text)));
    if (byEdits.size >= MOST_REMEMBERED) byEdits.clear();
    known.set(row, byEdits.set(text, definition));
    return definition;
  };
}

const editedRow = describerOfEdited((row) => row);
const editedUnit = describerOfEdited(describeUnit);

export function rowUnder(row: GameObject | undefined, text: Edits | undefined): GameObject | undefined {
  return row && text !== undefined ? editedRow(row, text) : row;
}

/** `type` itself, unless the unit has been edited. */
export function ownDefinition(game: Game, unit: Handle, type: UnitDefinition): UnitDefinition {
  const { units } = edits(game);
  const text = units.size === 0 ? undefined : units.get(unit);
  const row = text === undefined ? undefined : game.objects.catalogs.unit.get(type.id);
  return row && text !== undefined ? editedUnit(row, text) : type;
}
