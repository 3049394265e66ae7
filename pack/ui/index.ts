import { AMBIENCE_KEYS, soundKeysOf } from "../sounds/skin-keys.ts";
import { THEMES } from "./art/themes.ts";
import { buildFrameFiles } from "./frames/index.ts";
import { mapPictures } from "./map-art.ts";
import { toBlp } from "./paint/pictures.ts";
import { commonTextures, raceTextures, type SkinTexture } from "./skin-art.ts";

const BUTTONS = "ReplaceableTextures\\CommandButtons\\BTN";
const FONT_KEYS = [
  "MasterFont",
  "MessageFont",
  "ChatFont",
  "EscMenuTextFont",
  "InfoPanelTextFont",
  "TextTagFont",
];

/** The keys by which the command card asks for icons, which are made with the other icons. */
const COMMAND_ICONS = {
  CommandAttack: "Attack",
  CommandAttackGround: "AttackGround",
  CommandBasicStruct: "BasicStruct",
  CommandBasicStructHuman: "HumanBuild",
  CommandBasicStructOrc: "BasicStruct",
  CommandBasicStructNightElf: "NightElfBuild",
  CommandBasicStructUndead: "ScourgeBuild",
  CommandCancel: "Cancel",
  CommandHarvest: "GatherGold",
  CommandHoldPosition: "HoldPosition",
  CommandMove: "Move",
  CommandNewSkill: "Skillz",
  CommandPatrol: "Patrol",
  CommandRally: "RallyPoint",
  CommandRepair: "RepairOff",
  CommandReturnGold: "ReturnGoods",
  CommandStop: "Stop",
};
const WORKER_ICONS: Record<string, string> = {
  Human: "Peasant",
  Orc: "Peon",
  Undead: "Acolyte",
  NightElf: "Wisp",
};

/** The interface: its FDF files, their textures, and the skin file that joins the two. */
export function buildInterface(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const keyLines = (textures: readonly SkinTexture[]) =>
    textures.flatMap(([keys, stem, picture]) => {
      files.set(`${stem}.blp`, toBlp(picture));
      return keys.split(" ").map((key) => `${key}=${stem}.blp`);
    });
  const [defaults, ...others] = THEMES.map((theme) => [
    ...keyLines(raceTextures(theme)),
    `IdlePeon=${BUTTONS}${WORKER_ICONS[theme.race]}.blp`,
    ...soundKeysOf(theme.race),
  ]);
  const skins = [
    "[Main]",
    `Skins=${THEMES.map(({ race }) => race).join()}`,
    "[Default]",
    ...FONT_KEYS.map((key) => `${key}=Fonts\\FRIZQT__.TTF`),
    ...Object.entries(COMMAND_ICONS).map(([key, stem]) => `${key}=${BUTTONS}${stem}.blp`),
    ...keyLines(commonTextures(THEMES[0])),
    ...AMBIENCE_KEYS,
    ...defaults,
    ...others.flatMap((lines, index) => [`[${THEMES[index + 1].race}]`, ...lines]),
  ];
  for (const [stem, picture] of Object.entries(mapPictures(THEMES[0])))
    files.set(`${stem}.blp`, toBlp(picture));
  const texts = new Map([...buildFrameFiles(), ["UI\\war3skins.txt", `${skins.join("\n")}\n`]]);
  for (const [path, text] of texts) files.set(path, new TextEncoder().encode(text));
  return files;
}
