import { effectModel } from "./effect.ts";
import { buildHits } from "./hits.ts";
import { MARKERS } from "./markers.ts";
import { MISSILES } from "./missiles.ts";
import { buildParticleSheet, buildSprites, PARTICLE_SHEET_PATH } from "./particle-sheet.ts";
import { buildSpellModels } from "./spell-art.ts";
import { buildSplats } from "./splats.ts";
import { buildSpriteSheet, SHEET_PATH } from "./sprite-sheet.ts";

export function buildEffects(): Map<string, Uint8Array> {
  const solids = Object.entries({ ...MISSILES, ...MARKERS }).map(
    ([path, effect]) => [`${path}.mdx`, effectModel(path.slice(path.lastIndexOf("\\") + 1), effect)] as const,
  );
  return new Map([
    ...solids,
    ...buildSpellModels(),
    ...buildHits(),
    ...buildSplats(),
    ...buildSprites(),
    [SHEET_PATH, buildSpriteSheet()],
    [PARTICLE_SHEET_PATH, buildParticleSheet()],
  ]);
}
