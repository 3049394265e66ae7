import type { ProfileSection } from "../tables/profile.ts";
import { CODE_COLUMN } from "./fields.ts";
import { GameObject, type ObjectContext } from "./game-object.ts";
import type { KeyedTable } from "./keyed-table.ts";
import type { ChangedObject, FieldChange } from "./object-changes.ts";
import type { ProfilePool } from "./profile-pool.ts";
import { StockRow } from "./stock-row.ts";
import type { Version } from "./table-files.ts";

/** How many custom objects may stand between one and its stock base. The editor itself makes none. */
const MOST_GENERATIONS = 256;

interface Derivation {
  /** The base that the file names, which may be a custom object. */
  readonly parentId: string;
  readonly baseId: string;
  readonly generation: number;
  /** What these changes add to, as it stood then. */
  readonly earlier?: Derivation;
  readonly changes: readonly FieldChange[];
}

/** Every object of one kind: the rows of the tables, under the changes of campaign and map. */
export class ObjectCatalog {
  private readonly derivations = new Map<string, Derivation>();
  private readonly built = new Map<string, GameObject>();

  /** `tables` come highest first, `changedObjects` lowest first. */
  constructor(
    private readonly tables: readonly Version<KeyedTable>[],
    private readonly profiles: ProfilePool,
    changedObjects: readonly ChangedObject[],
    private readonly context: ObjectContext,
  ) {
    for (const changed of changedObjects) this.derivations.set(changed.id, this.derive(changed));
  }

  /** Sorted, so that the order does not depend on which layers are mounted. */
  ids(): string[] {
    const inTables = this.tables.flatMap(({ content }) => [...content.ids]);
    return [...new Set([...inTables, ...this.derivations.keys()])].sort();
  }

  has(id: string): boolean {
    return this.derivations.has(id) || this.isInTables(id);
  }

  /** Makes a stand-in for an id that nothing defines. Its `missingBase` is that id. */
  admit(id: string): void {
    if (!this.has(id)) this.derivations.set(id, { parentId: id, baseId: id, generation: 0, changes: [] });
  }

  /** The ids that campaign and map build on, and that no table has. */
  missingBases(): string[] {
    const bases = new Set([...this.derivations.values()].map(({ baseId }) => baseId));
    return [...bases].filter((id) => !this.isInTables(id));
  }

  get(id: string): GameObject | undefined {
    const built = this.built.get(id);
    if (built || !this.has(id)) return built;
    const derivation = this.derivations.get(id);
    const baseId = derivation?.baseId ?? id;
    const object = new GameObject(id, baseId, allChanges(derivation), this.stockRow(baseId), this.context);
    this.built.set(id, object);
    return object;
  }

  private derive({ id, baseId: parentId, changes }: ChangedObject): Derivation {
    // A skin file, or a map over its campaign, adds to what is already there.
    const existing = this.derivations.get(id);
    if (existing && [id, existing.parentId, existing.baseId].includes(parentId)) {
      return { ...existing, earlier: existing, changes };
    }
    // The editor copies a stock object's changes into the new one, so only a custom parent passes its own on.
    const parent = this.derivations.get(parentId);
    if (parent && parent.baseId !== parentId && parent.generation < MOST_GENERATIONS) {
      return { parentId, baseId: parent.baseId, generation: parent.generation + 1, earlier: parent, changes };
    }
    return { parentId, baseId: parentId, generation: 0, changes };
  }

  private isInTables(id: string): boolean {
    return this.tables.some(({ content }) => content.has(id));
  }

  private stockRow(id: string): StockRow | undefined {
    const tables = this.tables.filter(({ content }) => content.has(id));
    if (tables.length === 0) return undefined;
    // A variant of an ability or buff, such as a creep's, has its code's texts and art unless it sets its own.
    const code = tables[0].content.cell(id, CODE_COLUMN);
    const inherited = code && code !== id ? this.sectionsOf(code) : [];
    return new StockRow(id, tables, [...this.sectionsOf(id), ...inherited], this.profiles);
  }

  private sectionsOf(id: string): Version<ProfileSection>[] {
    const ranks = this.tables.filter(({ content }) => content.has(id)).map(({ rank }) => rank);
    return this.profiles.sections(id, ranks, (other) => this.isInTables(other));
  }
}

function allChanges(last: Derivation | undefined): FieldChange[] {
  const lists: (readonly FieldChange[])[] = [];
  for (let derivation = last; derivation; derivation = derivation.earlier) lists.push(derivation.changes);
  return lists.reverse().flat();
}
