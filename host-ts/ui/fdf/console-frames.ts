import type { Frame } from "../frames/frame.ts";
import type { FdfLibrary } from "./library.ts";
import type { SkinRace, Skins } from "./skins.ts";

export const HUD_TOC = "Warflow\\UI\\Hud.toc";
const SIMPLE_DETAIL = "SimpleInfoPanelUnitDetail";
const OLDER_DETAILS = ["Unit", "Building", "Item"].map(
  (kind) => `UI\\FrameDef\\UI\\InfoPanel${kind}Detail.fdf`,
);
/** More levels than any one of the console's templates has frames. */
const LEVELS_APART = 200;

export function hasSimpleInfoPanel(fdf: FdfLibrary): boolean {
  return fdf.templates.has(SIMPLE_DETAIL);
}

/**
 * Loads the HUD's templates and strings, puts on the race's skin, and makes the console with its two bars.
 * Returns the frame that holds them all. Nothing in it is bound to a game.
 */
export async function createConsole(fdf: FdfLibrary, skins: Skins, race: SkinRace): Promise<Frame> {
  await fdf.load(HUD_TOC);
  if (!hasSimpleInfoPanel(fdf)) {
    fdf.tree.report(
      `no frame template ${SIMPLE_DETAIL}, so the info panel falls back on InfoPanelUnitDetail.fdf`,
    );
    for (const path of OLDER_DETAILS) await fdf.load(path);
  }
  fdf.tree.setSkin(skins.of(race));
  // The wings continue our own art, and would not meet an install's or a map's.
  return buildConsole(fdf, skins.isBuiltIn(race, "ConsoleTexture01"));
}

/** From templates that are loaded already. */
export function buildConsole(fdf: FdfLibrary, hasWings: boolean): Frame {
  const { tree } = fdf;
  const parent = tree.createFrame("Frame", { name: "WarflowConsole" }).setAllPoints().setStrata("LOW");
  // The portrait and the minimap lie beneath the console's art, and show through its openings.
  const layers = ["WarflowWings", "WarflowUnderConsole", "ConsoleUI", "WarflowOverConsole"];
  const [wings, , , over] = layers.map((name, at) =>
    fdf
      .create(name, { parent })
      ?.setAllPoints()
      .setLevel(at * LEVELS_APART),
  );
  wings?.setShown(hasWings);
  fdf.create("UpperButtonBarFrame", { parent: over })?.setPoint("TOPLEFT");
  fdf.create("ResourceBarFrame", { parent: over })?.setPoint("TOPRIGHT");
  return parent;
}
