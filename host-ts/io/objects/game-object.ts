import { type CellValue, toList, toNumber, toPath, toText } from "./cell-values.ts";
import { dataSlotField, type Fields } from "./fields.ts";
import type { FieldChange } from "./object-changes.ts";
import type { StockRow } from "./stock-row.ts";

/** What the objects of one kind share. */
export interface ObjectContext {
  readonly fields: Fields;
  /** Turns a reference to a string table into its text. */
  readonly resolveText: (text: string) => string;
}

/**
 * A unit type, ability, doodad or the like, read by field id ("uhpm"). Levels count from 1.
 * A field that nothing sets reads as zero, empty or false; `value` tells the two apart.
 */
export class GameObject {
  private readonly changed = new Map<string, number | string>();

  /** A later change of a field replaces an earlier one. */
  constructor(
    readonly id: string,
    /** The object in the tables that it is made from; its own id if it is in them itself. */
    readonly baseId: string,
    /** What campaign and map set, known to us or not. */
    readonly changes: readonly FieldChange[],
    private readonly stock: StockRow | undefined,
    private readonly context: ObjectContext,
  ) {
    for (const { field, level, dataSlot, value } of changes) {
      this.changed.set(this.placeOf(field, level), value);
      // Each ability has ids of its own for its data, but a change names the slot, so no metadata is needed.
      const namesSlot = dataSlot > 0 && !context.fields.get(field);
      if (namesSlot) this.changed.set(this.placeOf(dataSlotField(dataSlot), level), value);
    }
  }

  /** The base's id when no table has it, so that only the map's own changes are known. */
  get missingBase(): string | undefined {
    return this.stock ? undefined : this.baseId;
  }

  /** A copy with more changes. */
  changedBy(more: readonly FieldChange[]): GameObject {
    return new GameObject(this.id, this.baseId, [...this.changes, ...more], this.stock, this.context);
  }

  value(fieldId: string, level = 1): CellValue {
    const changed = this.changed.size > 0 ? this.changed.get(this.placeOf(fieldId, level)) : undefined;
    if (changed !== undefined) return changed;
    const field = this.context.fields.get(fieldId);
    return field && this.stock?.value(field, Math.max(level, 1));
  }

  /** Whether campaign or map sets it, whatever the value. */
  isChanged(fieldId: string, level = 1): boolean {
    return this.changed.has(this.placeOf(fieldId, level));
  }

  number(fieldId: string, level = 1): number {
    return toNumber(this.value(fieldId, level));
  }

  integer(fieldId: string, level = 1): number {
    return Math.trunc(this.number(fieldId, level));
  }

  flag(fieldId: string, level = 1): boolean {
    return this.number(fieldId, level) !== 0;
  }

  text(fieldId: string, level = 1): string {
    return this.context.resolveText(toText(this.value(fieldId, level)));
  }

  list(fieldId: string, level = 1): string[] {
    return toList(this.text(fieldId, level));
  }

  /** A list in lower case. */
  words(fieldId: string, level = 1): string[] {
    return toList(this.text(fieldId, level).toLowerCase());
  }

  /** Undefined for "none". `extension` is added to a path that has none. */
  path(fieldId: string, extension: string, level = 1): string | undefined {
    return toPath(this.text(fieldId, level), extension);
  }

  /** Several ids can name one cell. An unknown id is a place of its own. */
  private placeOf(fieldId: string, level: number): string {
    const field = this.context.fields.get(fieldId);
    if (!field) return `#${fieldId}/${Math.max(level, 1)}`;
    return `${field.column}/${Math.max(field.index, 0)}/${field.hasLevels ? Math.max(level, 1) : 1}`;
  }
}
