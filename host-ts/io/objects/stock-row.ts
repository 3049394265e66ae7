import { type ProfileSection, splitProfileList } from "../tables/profile.ts";
import { type Field, WHOLE_LIST } from "./fields.ts";
import type { KeyedTable } from "./keyed-table.ts";
import type { ProfilePool } from "./profile-pool.ts";
import type { Version } from "./table-files.ts";

/** No table has columns for more levels than the doodads' ten variations. */
const MOST_LEVEL_COLUMNS = 10;

/** All that the tables and profile text of every layer say about one object. */
export class StockRow {
  /** `tables` and `sections` are those that hold the object, highest first. */
  constructor(
    private readonly id: string,
    private readonly tables: readonly Version<KeyedTable>[],
    private readonly sections: readonly Version<ProfileSection>[],
    private readonly pool: ProfilePool,
  ) {}

  /** Patches have moved columns between tables and into profile text, so all are searched. The highest layer wins. */
  value(field: Field, level: number): string | undefined {
    const inProfile = this.fromProfile(field, level);
    // UnitUI.slk has a "name" column too, but it holds a label for scripts.
    const inTable = field.inProfile && field.column === "name" ? undefined : this.fromTables(field, level);
    if (!inTable || !inProfile) return (inTable ?? inProfile)?.value;
    if (inTable.rank !== inProfile.rank) return (inTable.rank > inProfile.rank ? inTable : inProfile).value;
    return (field.inProfile ? inProfile : inTable).value;
  }

  private fromTables(field: Field, level: number): Found | undefined {
    for (const { content, rank } of this.tables) {
      const value = content.cell(
        this.id,
        field.hasLevels ? columnOfLevel(content, field, level) : field.column,
      );
      if (value !== undefined) return { value, rank };
    }
    return undefined;
  }

  private fromProfile(field: Field, level: number): Found | undefined {
    for (const { content, rank } of this.sections) {
      const value = this.fromSection(content, field, level);
      if (value !== undefined) return { value, rank };
    }
    return undefined;
  }

  private fromSection(section: ProfileSection, field: Field, level: number): string | undefined {
    if (field.hasLevels && !field.keyPerLevel) {
      const ofLevel = this.pool.value(section, field.column + level);
      if (ofLevel !== undefined) return splitProfileList(ofLevel).join(",");
    }
    const key = field.keyPerLevel && level > 1 ? field.column + (level - 1) : field.column;
    const written = this.pool.value(section, key);
    if (written === undefined) return undefined;
    // No text is a second item, so here quotes hold a whole list and not one item's commas: Buttonpos="0,1".
    const isLaterItem = field.index > 0 && !field.hasLevels;
    const items = splitProfileList(isLaterItem ? written.replaceAll('"', "") : written);
    const index = field.hasLevels && !field.keyPerLevel ? level - 1 : field.index;
    // A short list's last item stands for the rest: one tooltip for all levels, one missile for both weapons.
    return index <= WHOLE_LIST ? items.join(",") : items[Math.min(index, items.length - 1)];
  }
}

interface Found {
  readonly value: string;
  readonly rank: number;
}

/** Levels past the table's columns repeat the last; early tables have one column for all levels. */
function columnOfLevel(table: KeyedTable, field: Field, level: number): string {
  if (table.hasColumn(field.column + level)) return field.column + level;
  for (let lower = Math.min(level, MOST_LEVEL_COLUMNS); lower >= 1; lower--) {
    if (table.hasColumn(field.column + lower)) return field.column + lower;
  }
  return field.column;
}
