// war3campaign.w3f, little-endian, with zero-ended strings. The object literal lists fields in file order.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { readVersion } from "./fields.ts";
import type { TerrainFog } from "./map-info.ts";
import { readFog } from "./read-map-info.ts";
import type { ResolveText } from "./strings.ts";

/** A button of the campaign's screen. */
export interface CampaignChapter {
  /** Whether it shows before any other has been won. */
  visibleAtStart: boolean;
  heading: string;
  title: string;
  mapPath: string;
}

export interface CampaignInfo {
  version: number;
  saveCount: number;
  editorVersion: number;
  name: string;
  difficulty: string;
  author: string;
  description: string;
  /** 1 difficulty can be chosen, 2 needs the expansion. */
  flags: number;
  /** A stock background's number, or -1. */
  background: number;
  backgroundModel: string;
  previewImage: string;
  /** A stock sound's number, or -1. */
  ambientSound: number;
  ambientSoundPath: string;
  fog: TerrainFog;
  /** Whose cursor and buttons: 0 human, 1 orc, 2 undead, 3 night elf. */
  interfaceRace: number;
  /** Which edition of the stock background; zero before version 2. */
  backgroundEdition: number;
  chapters: CampaignChapter[];
  /** Every map, also those that no button starts. */
  mapPaths: string[];
}

export function readCampaignInfo(reader: ByteReader, resolveText: ResolveText): CampaignInfo {
  const version = readVersion(reader, 1, 2);
  const text = () => resolveText(reader.string());
  return {
    version,
    saveCount: reader.u32(),
    editorVersion: reader.u32(),
    name: text(),
    difficulty: text(),
    author: text(),
    description: text(),
    flags: reader.u32(),
    background: reader.i32(),
    backgroundModel: reader.string(),
    previewImage: reader.string(),
    ambientSound: reader.i32(),
    ambientSoundPath: reader.string(),
    fog: readFog(reader),
    interfaceRace: reader.i32(),
    backgroundEdition: version >= 2 ? reader.i32() : 0,
    chapters: reader.list("chapters", 7, () => ({
      visibleAtStart: reader.u32() !== 0,
      heading: text(),
      title: text(),
      mapPath: reader.string(),
    })),
    mapPaths: reader.list("maps", 2, () => {
      // Each path follows a string that editors leave empty.
      reader.string();
      return reader.string();
    }),
  };
}
