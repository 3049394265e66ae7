// Small helpers that write FDF. Lengths are in FDF's own units.
import type { Bounds } from "../paint/shapes.ts";

export const GOLD_TEXT = "FontColor 0.96 0.8 0.4";
export const WHITE_TEXT = "FontColor 0.96 0.94 0.88";
export const SHADOW = ["FontShadowColor 0 0 0 0.9", "FontShadowOffset 0.0008 -0.0008"];
export const MENU_TEMPLATES = 'IncludeFile "UI\\FrameDef\\UI\\EscMenuTemplates.fdf",';

type Lines = readonly (string | readonly string[])[];

function block(header: string, lines: Lines): string {
  const body = lines.flat().map((line) => (line.endsWith("}") ? line : `${line},`).replace(/^/gm, "    "));
  return [`${header} {`, ...body, "}"].join("\n");
}

/** `name` may be "Name:Template", to inherit. */
function naming(name: string, inherits: string): string {
  const [own, base] = name.split(":");
  return base ? `"${own}" ${inherits} "${base}"` : `"${own}"`;
}

export function frame(type: string, name: string, ...lines: Lines): string {
  return block(`Frame "${type}" ${naming(name, "INHERITS WITHCHILDREN")}`, lines);
}

export function texture(name: string, ...lines: Lines): string {
  return block(name === "" ? "Texture" : `Texture ${naming(name, "INHERITS")}`, lines);
}

export function string(name: string, ...lines: Lines): string {
  return block(`String ${naming(name, "INHERITS")}`, lines);
}

export function stringList(strings: Record<string, string>): string {
  return block("StringList", [Object.entries(strings).map(([key, text]) => `${key} "${text}"`)]);
}

/** A child, and the property that gives it its role. */
export function part(property: string, type: string, name: string, ...lines: Lines): string[] {
  return [`${property} "${name.split(":")[0]}"`, frame(type, name, ...lines)];
}

export function size(width: number, height: number): string[] {
  return [`Width ${width}`, `Height ${height}`];
}

export function point(own: string, target: string, other = own, x = 0, y = 0): string {
  return `SetPoint ${own}, "${target}", ${other}, ${x}, ${y}`;
}

export function anchor(own: string, x = 0, y = 0): string {
  return `Anchor ${own}, ${x}, ${y}`;
}

/** From the art's thousandths, without the dust that dividing leaves. */
export function units(thousandths: number): number {
  return Number((thousandths / 1000).toFixed(9));
}

/** Over a place on the console, in a parent that has the safe area's bottom left corner. */
export function over([left, bottom, right, top]: Bounds): string[] {
  return [
    ...size(units(right - left), units(top - bottom)),
    anchor("BOTTOMLEFT", units(left), units(bottom)),
  ];
}

/** `tile` is the side of a repeat of the background, which is otherwise stretched. */
export function bordered(
  background: string,
  edge: string,
  corner: number,
  inset: number,
  tile = 0,
): string[] {
  return [
    "DecorateFileNames",
    `BackdropBackground "${background}"`,
    ...(tile > 0 ? ["BackdropTileBackground", `BackdropBackgroundSize ${tile}`] : []),
    `BackdropBackgroundInsets ${inset} ${inset} ${inset} ${inset}`,
    `BackdropEdgeFile "${edge}"`,
    'BackdropCornerFlags "UL|UR|BL|BR|T|L|B|R"',
    `BackdropCornerSize ${corner}`,
  ];
}

export function picture(key: string): string[] {
  return ["DecorateFileNames", `BackdropBackground "${key}"`];
}

export const DIALOG_BACKDROP = bordered("EscMenuBackground", "EscMenuBorder", 0.048, 0.01, 0.128);
export const INSET_BACKDROP = bordered("EscMenuEditBoxBackground", "EscMenuEditBoxBorder", 0.0125, 0.004);

export function text(name: string, key: string, ...lines: Lines): string {
  return frame("TEXT", name, ...lines, key === "" ? [] : `Text "${key}"`);
}

/** A dialog's button. Its label is named after it. */
export function button(name: string, key: string, ...lines: Lines): string {
  const label = part("ButtonText", "TEXT", `${name}Text:EscMenuButtonTextTemplate`, `Text "${key}"`);
  return frame("GLUETEXTBUTTON", `${name}:EscMenuButtonTemplate`, ...lines, label);
}

/** The heading of a dialog. */
export function title(name: string, key: string, dialog: string): string {
  return text(`${name}:WarflowHeadingTemplate`, key, point("TOP", dialog, "TOP", 0, -0.03));
}
