import type { Profile, ProfileSection } from "../tables/profile.ts";
import type { DataSet } from "./data-set.ts";
import type { Version } from "./table-files.ts";

/** The sections of many profile files and layers, by object id. */
export class ProfilePool {
  private readonly byName = new Map<string, Version<ProfileSection>[]>();
  private readonly spellings = new Map<string, Set<string>>();
  private readonly topRanks = new Map<string, number>();
  private readonly keySuffixes: readonly string[];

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
   */
  sections(id: string, isObject: (id: string) => boolean): Version<ProfileSection>[] {
    const spellings = [...(this.spellings.get(id.toLowerCase()) ?? [])];
    const names = [id, ...spellings.filter((name) => name !== id && !isObject(name))];
    const all = names.flatMap((name) => this.byName.get(name) ?? []).sort((a, b) => b.rank - a.rank);
    return all.filter((section) => !this.isHidden(section, all));
  }

  value(section: ProfileSection, key: string): string | undefined {
    for (const suffix of this.keySuffixes) {
      const value = section.get(key + suffix);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  /**
   * A section of a replaced file serves only while no higher layer describes the object, or a key that a map
   * dropped would come back. Texts are harmless, and give way only to other texts.
   */
  private isHidden(section: Version<ProfileSection>, all: readonly Version<ProfileSection>[]): boolean {
    if (this.topRanks.get(section.path) === section.rank) return false;
    return all.some(
      ({ rank, path }) => rank > section.rank && (holdsTexts(path) || !holdsTexts(section.path)),
    );
  }

  private add(name: string, section: Version<ProfileSection>): void {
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

function holdsTexts(path: string): boolean {
  return path.endsWith("Strings.txt");
}
