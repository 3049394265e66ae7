import { InputError } from "../../io/bytes/input-error.ts";
import { assetPaths } from "../../io/files/asset-names.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import type { Race } from "../../io/objects/definitions.ts";
import { type Profile, readProfile, sectionsNamed } from "../../io/tables/profile.ts";
import { imageFile, type Skin } from "../frames/skin.ts";

export const SKIN_RACES = ["Human", "Orc", "Undead", "NightElf"] as const;
export type SkinRace = (typeof SKIN_RACES)[number];
export const SKIN_OF_RACE: Readonly<Record<Race, SkinRace>> = {
  human: "Human",
  orc: "Orc",
  undead: "Undead",
  nightelf: "NightElf",
};

const SKINS_FILE = "UI\\war3skins.txt";
const MAP_SKIN_FILE = "war3mapSkin.txt";
/** A key may have a variant for the expansion. */
const EXPANSION_SUFFIX = "_v1";

/** The skin files of every layer. A key that a higher one lacks falls back to a lower one's. */
export class Skins {
  private readonly byRace = new Map<SkinRace, Skin>();

  /** `profiles` go lowest first. */
  private constructor(
    private readonly files: FileSystem,
    private readonly profiles: readonly Profile[],
  ) {}

  static async load(files: FileSystem): Promise<Skins> {
    const profiles: Profile[] = [];
    for (const path of [SKINS_FILE, MAP_SKIN_FILE]) {
      for (const layer of files.layers) {
        try {
          const bytes = await layer.read(path);
          if (bytes) profiles.push(readProfile(bytes, path));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          files.warn(error.message);
        }
      }
    }
    return new Skins(files, profiles);
  }

  /** The same function for the same race, so that setting it again changes nothing. */
  of(race: SkinRace): Skin {
    const skin = this.byRace.get(race) ?? this.merge(["Default", race, "CustomSkin"]);
    this.byRace.set(race, skin);
    return skin;
  }

  /** Whether the key's texture comes from the pack, rather than an install or a map. */
  isBuiltIn(race: SkinRace, key: string): boolean {
    const paths = assetPaths(imageFile(this.of(race)(key) ?? key));
    return this.files.layers.findLastIndex((layer) => paths.some((path) => layer.has(path))) === 0;
  }

  private merge(sectionNames: readonly string[]): Skin {
    const sections = this.profiles.flatMap((profile) =>
      sectionNames.flatMap((name) => sectionsNamed(profile, name)),
    );
    const values = new Map<string, string>();
    for (const [key, list] of sections.flatMap((section) => [...section])) {
      const value = list.split(",")[0].replaceAll('"', "");
      values.set(key, value);
      if (key.endsWith(EXPANSION_SUFFIX)) values.set(key.slice(0, -EXPANSION_SUFFIX.length), value);
    }
    return (key) => values.get(key.toLowerCase());
  }
}
