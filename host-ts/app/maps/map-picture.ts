import { InputError } from "../../io/bytes/input-error.ts";
import { readTexture } from "../../io/texture/read-texture.ts";
import type { World } from "../../match/load-world.ts";
import { minimapImage } from "../../render/minimap-image.ts";
import type { MapPicture } from "../../ui/front/map-preview.ts";
import { playableArea, wholeArea } from "../../ui/terrain/map-areas.ts";

const OWN_PREVIEW = "war3mapPreview.tga";

/** The author's own, unless that is absent or broken; else the terrain from above. */
export async function pictureOf(world: World): Promise<MapPicture> {
  try {
    const bytes = await world.sources.map.read(OWN_PREVIEW);
    if (bytes) return { picture: readTexture(bytes, OWN_PREVIEW) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return {
    picture: await minimapImage(world),
    ground: { whole: wholeArea(world.map), shown: playableArea(world.map) },
  };
}
