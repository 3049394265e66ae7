import { buildBuildingModels } from "./buildings/index.ts";
import { buildEffects } from "./effects/index.ts";
import { buildGroundTextures } from "./ground/index.ts";
import { buildGlyphIcons } from "./icons/index.ts";
import { buildPaletteTexture, PALETTE_PATH } from "./kit/palette.ts";
import { buildPortraitIcons } from "./portraits/index.ts";
import { buildScenery } from "./scenery/index.ts";
import { buildPathingTextures } from "./scenery/pathing-textures.ts";
import { buildUnitModels } from "./units/index.ts";

/** Every model and texture of the pack, by its path in the archive. */
export function buildArt(): Map<string, Uint8Array> {
  const art = new Map([
    [PALETTE_PATH, buildPaletteTexture()],
    ...buildUnitModels(),
    ...buildBuildingModels(),
    ...buildEffects(),
    ...buildGlyphIcons(),
    ...buildScenery(),
    ...buildPathingTextures(),
    ...buildGroundTextures(),
  ]);
  return new Map([...buildPortraitIcons(art), ...art]);
}
