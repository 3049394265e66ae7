import { nameOf } from "./member-names.ts";
import { LISTFILE } from "./mpq-format.ts";

const MAP_EXTENSIONS = "w3i w3e wpm shd doo w3r w3c w3s mmp wts imp wtg wct j lua w3o wai";
const OBJECT_EXTENSIONS = "w3u w3t w3a w3h w3q w3b w3d";

function withExtensions(stem: string, extensions: string): string[] {
  return extensions.split(" ").map((extension) => `${stem}.${extension}`);
}

/** Names that the game asks every map for, so they can be listed where the listfile is absent or false. */
export const STANDARD_NAMES: readonly string[] = [
  LISTFILE,
  "(attributes)",
  "(signature)",
  ...withExtensions("war3map", `${MAP_EXTENSIONS} ${OBJECT_EXTENSIONS}`),
  ...withExtensions("war3mapSkin", `txt ${OBJECT_EXTENSIONS}`),
  ...withExtensions("war3campaign", `w3f wts imp ${OBJECT_EXTENSIONS}`),
  ...withExtensions("war3campaignSkin", `txt ${OBJECT_EXTENSIONS}`),
  ...withExtensions("scripts\\war3map", "j lua"),
  ...withExtensions("war3mapMap", "blp tga dds b00"),
  ...withExtensions("war3mapPreview", "tga blp dds"),
  "war3mapUnits.doo",
  "war3mapPath.tga",
  "war3mapMisc.txt",
  "war3mapExtra.txt",
  "war3campaignMisc.txt",
  "conversation.json",
  "scripts\\common.j",
  "scripts\\Blizzard.j",
  ...tableNames(),
];

/** Optimisers turn a map's object data into these, and drop the listfile. */
function tableNames(): string[] {
  const sheets =
    "UnitData UnitBalance UnitUI UnitWeapons UnitAbilities ItemData AbilityData AbilityBuffData UpgradeData DestructableData";
  const races = ["Campaign", "Human", "Neutral", "NightElf", "Orc", "Undead"];
  const profiles = [
    ...races.flatMap((race) => ["Unit", "Ability", "Upgrade"].map((kind) => race + kind)),
    ...["Item", "ItemAbility", "CommonAbility", "Command"],
  ];
  return [
    ...sheets.split(" ").map((sheet) => `Units\\${sheet}.slk`),
    ...profiles.flatMap((profile) => [`Units\\${profile}Func.txt`, `Units\\${profile}Strings.txt`]),
    "Units\\MiscData.txt",
    "Units\\MiscGame.txt",
    "Doodads\\Doodads.slk",
  ];
}

/** Longer than any path the game can hold. */
const LONGEST_NAME_BYTES = 1024;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const NUL = 0x00;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SEMICOLON = 0x3b;

/** The names in a listfile. Semicolons may part names or be part of one, so both readings are given. */
export function* readListfile(bytes: Uint8Array): Generator<string> {
  const hasMark = BYTE_ORDER_MARK.every((byte, index) => bytes[index] === byte);
  const text = bytes.subarray(hasMark ? BYTE_ORDER_MARK.length : 0);
  for (const line of split(text, (byte) => byte === LINE_FEED || byte === CARRIAGE_RETURN || byte === NUL)) {
    if (line.length <= LONGEST_NAME_BYTES) yield nameOf(line);
    if (!line.includes(SEMICOLON)) continue;
    for (const part of split(line, (byte) => byte === SEMICOLON)) {
      if (part.length <= LONGEST_NAME_BYTES) yield nameOf(part);
    }
  }
}

function* split(bytes: Uint8Array, isSeparator: (byte: number) => boolean): Generator<Uint8Array> {
  let start = 0;
  for (let at = 0; at <= bytes.length; at++) {
    if (at < bytes.length && !isSeparator(bytes[at])) continue;
    if (at > start) yield bytes.subarray(start, at);
    start = at + 1;
  }
}
