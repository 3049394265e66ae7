import { buildBuildingModels } from "./buildings/index.ts";
import { buildCliffModels } from "./cliffs/index.ts";
import { borrowModels, buildCreatureModels } from "./creatures/index.ts";
import { buildEffects } from "./effects/index.ts";
import { buildGroundTextures } from "./ground/index.ts";
import { buildGlyphIcons } from "./icons/index.ts";
import { buildItemModels } from "./items/index.ts";
import { buildPaletteTexture, PALETTE_PATH } from "./kit/palette.ts";
import type { MakePart } from "./part-cache.ts";
import { buildPortraitIcons } from "./portraits/index.ts";
import { buildScenery } from "./scenery/index.ts";
import { buildPathingTextures } from "./scenery/pathing-textures.ts";
import { buildUnitModels } from "./units/index.ts";

/** Every model and texture of the pack, by its path in the archive. */
export function buildArt(part: MakePart): Map<string, Uint8Array> {
  const raceModels = part("units/index.ts", buildUnitModels);
  const art = new Map([
    [PALETTE_PATH, buildPaletteTexture()],
    ...raceModels,
    ...borrowModels(raceModels),
    ...part("creatures/index.ts", buildCreatureModels),
    ...buildItemModels(),
    ...part("buildings/index.ts", buildBuildingModels),
    ...part("effects/index.ts", buildEffects),
    ...part("icons/index.ts", buildGlyphIcons),
    ...part("scenery/index.ts", buildScenery),
    ...buildPathingTextures(),
    ...part("ground/index.ts", buildGroundTextures),
    ...part("cliffs/index.ts", buildCliffModels),
  ]);
  return new Map([...part("art.ts", () => buildPortraitIcons(art)), ...art]);
}
