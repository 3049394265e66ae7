import { type Profile, type ProfileSection, sectionsNamed, splitProfileList } from "../tables/profile.ts";
import { toNumber } from "./cell-values.ts";
import type { Version } from "./table-files.ts";

/** Named values from profile text. Each key falls back by itself to the next layer down; case does not matter. */
export class Settings {
  private readonly sections = new Map<string, ProfileSection[]>();

  /** `versions` come highest first. */
  constructor(
    private readonly versions: readonly Version<Profile>[],
    private readonly resolveText: (text: string, path: string) => string = (text) => text,
  ) {}

  text(section: string, key: string): string | undefined {
    const [written] = this.written(section, key);
    return written && this.resolveText(splitProfileList(written.value).join(","), written.path);
  }

  /** The items of a list, apart. */
  texts(section: string, key: string): string[] | undefined {
    const [written] = this.written(section, key);
    return written && splitProfileList(written.value).map((item) => this.resolveText(item, written.path));
  }

  number(section: string, key: string): number {
    return toNumber(this.numbers(section, key)[0]);
  }

  numbers(section: string, key: string): number[] {
    return this.numberLists(section, key)[0] ?? [];
  }

  /** A list of fixed length, where a lower layer gives the items that a short list lacks. */
  row(section: string, key: string, length: number): (number | undefined)[] {
    const lists = this.numberLists(section, key);
    return Array.from({ length }, (_, index) => lists.find((list) => index < list.length)?.[index]);
  }

  private numberLists(section: string, key: string): number[][] {
    const filled = this.written(section, key).filter(({ value }) => value !== "");
    return filled.map(({ value }) => splitProfileList(value).join(",").split(",").map(toNumber));
  }

  private written(section: string, key: string): { value: string; path: string }[] {
    return this.versions.flatMap(({ content, path }, index) => {
      const name = `${index}/${section.toLowerCase()}`;
      const sections = this.sections.get(name) ?? sectionsNamed(content, section);
      this.sections.set(name, sections);
      const value = sections.map((found) => found.get(key.toLowerCase())).find((text) => text !== undefined);
      return value === undefined ? [] : [{ value, path }];
    });
  }
}
