import type { Profile, ProfileSection } from "../tables/profile.ts";
import type { DataSet } from "./data-set.ts";
import type { Version } from "./table-files.ts";

type Section = Version<ProfileSection>;

/** The sections of many profile files and layers, by object id. */
export class ProfilePool {
  private readonly byName = new Map<string, Section[]>();
  private readonly spellings = new Map<string, Set<string>>();
  private readonly topRanks = new Map<string, number>();
  private readonly keySuffixes: readonly string[];
  /** Those with a suffix on some key. They are few, and the others need only one look-up. */
  private readonly suffixed = new Set<ProfileSection>();

  /** `versions` come highest first. */
  constructor(versions: readonly Version<Profile>[], dataSet: DataSet) {
    // From patch 1.32 a key may be meant for one data set ("Art:custom,V1") or for the classic art ("file:sd").
    const forDataSet = `:${dataSet.toLowerCase().replace("_", ",")}`;
    this.keySuffixes = [`:sd${forDataSet}`, forDataSet, ":sd", ""];
    for (const { path, rank, content } of versions) {
      if (!this.topRanks.has(path)) this.topRanks.set(path, rank);
      for (const [name, section] of content) this.add(name, { path, rank, content: section });
    }
  }

  /**
   * The sections that describe an object, highest first. The game's own files miswrite the case of some ids,
   * so a section in another case counts too, unless `isObject` says that it has an object of its own.
   * `rowRanks` are those of the tables that hold the object.
   */
  sections(id: string, rowRanks: readonly number[], isObject: (id: string) => boolean): Section[] {
    const spellings = [...(this.spellings.get(id.toLowerCase()) ?? [])];
    const names = [id, ...spellings.filter((name) => name !== id && !isObject(name))];
    const all = names.flatMap((name) => this.byName.get(name) ?? []).sort((a, b) => b.rank - a.rank);
    const isReplaced = ({ path, rank }: Section) => this.topRanks.get(path) !== rank;
    return all.filter((low) => !(isReplaced(low) && all.some((high) => supersedes(high, low, rowRanks))));
  }

  value(section: ProfileSection, key: string): string | undefined {
    if (!this.suffixed.has(section)) return section.get(key);
    for (const suffix of this.keySuffixes) {
      const value = section.get(key + suffix);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  private add(name: string, section: Section): void {
    for (const key of section.content.keys()) if (key.includes(":")) this.suffixed.add(section.content);
    const sections = this.byName.get(name);
    if (sections) {
      sections.push(section);
      return;
    }
    this.byName.set(name, [section]);
    const folded = name.toLowerCase();
    this.spellings.set(folded, (this.spellings.get(folded) ?? new Set<string>()).add(name));
  }
}

/**
 * A section of a replaced file serves only until a higher layer describes the object, or a key that a map
 * dropped would come back. A layer that has the object's table row may have moved the section to another file.
 * Texts are harmless, and give way only to other texts.
 */
function supersedes(high: Section, low: Section, rowRanks: readonly number[]): boolean {
  if (high.rank <= low.rank) return false;
  if (high.path === low.path) return true;
  return rowRanks.includes(high.rank) && (holdsTexts(high.path) || !holdsTexts(low.path));
}

function holdsTexts(path: string): boolean {
  return path.endsWith("Strings.txt");
}
