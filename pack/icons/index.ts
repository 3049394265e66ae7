import { emblemPath } from "../../host-ts/render/frames/icon-stand-ins.ts";
import { COMMANDS } from "../data/commands.ts";
import { asArray, type RuleObject } from "../data/object-rows.ts";
import { OBJECT_GROUPS } from "../data/objects.ts";
import { type Icon, type IconDesign, isIcon } from "./icon.ts";
import { paintGlyph } from "./paint-glyph.ts";
import { EMBLEMS, SPARE_ICONS } from "./spare.ts";

function iconsOf({ values }: RuleObject): Icon[] {
  return Object.values(values).flatMap((value) => asArray(value ?? []).filter(isIcon));
}

/** The archive ignores case. */
function keyOf({ path }: Icon): string {
  return path.toLowerCase();
}

/** BTNHeal, BTNHealOn, BTNHealOff and PASBTNHeal are of one family, and one design serves them all. */
function familyOf({ path }: Icon): string {
  return path.replace(/^.*\\(PAS)?BTN|(On|Off)?\.blp$/g, "").toLowerCase();
}

/** The first design for each key. */
function designsBy(icons: readonly Icon[], key: (icon: Icon) => string): Map<string, IconDesign> {
  return new Map(icons.flatMap((icon) => (icon.design ? [[key(icon), icon.design] as const] : [])).reverse());
}

/** Every icon that a command or a row names, but for those rendered from a unit's model; and the spare ones. */
export function buildGlyphIcons(): Map<string, Uint8Array> {
  const objects = Object.values(OBJECT_GROUPS).flat();
  const unitIcons = objects.filter(({ kind }) => kind === "unit").flatMap(iconsOf);
  const rendered = new Set(unitIcons.filter(({ design }) => !design).map(keyOf));
  const emblems = EMBLEMS.map(([glyph, theme], index) => ({
    path: emblemPath(index),
    design: { glyph, theme },
  }));
  const icons = [
    ...Object.values(COMMANDS).map(({ icon }) => icon),
    ...objects.flatMap(iconsOf),
    ...SPARE_ICONS,
    ...emblems,
  ];
  const [byPath, byFamily] = [designsBy(icons, keyOf), designsBy(icons, familyOf)];

  const files = new Map<string, Uint8Array>();
  const painted = new Map<string, Uint8Array>();
  for (const icon of new Map(icons.map((icon) => [keyOf(icon), icon])).values()) {
    if (rendered.has(keyOf(icon))) continue;
    const design = byPath.get(keyOf(icon)) ?? byFamily.get(familyOf(icon));
    if (!design) throw new Error(`${icon.path}: no row gives this icon a glyph, and it is no unit's`);
    const isPassive = icon.path.includes("\\PASBTN");
    const look = JSON.stringify([design, isPassive]);
    const bytes = painted.get(look) ?? paintGlyph(design, isPassive);
    painted.set(look, bytes);
    files.set(icon.path, bytes);
  }
  return files;
}
