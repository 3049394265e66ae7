// Images and ubersplats, which lie on the terrain.
import { type Decal, stagedDecals } from "../../../ui/stage/world-things.ts";
import { defineHandle } from "../../runtime/handles.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import { defineShown, matchSeconds, RGBA, WHITE } from "./shown.ts";

const MOST_DECALS = 4096;
const LIES_FLAT = "an image always lies on the terrain, in the order in which it was made";

interface ImageFields extends Decal {
  /** From the place that a script gives to the middle. */
  readonly offsetX: number;
  readonly offsetY: number;
}

const IMAGE = defineHandle<ImageFields>("image", { isLocal: true });
const UBERSPLAT = defineHandle<Decal>("ubersplat", { isLocal: true });
const images = defineShown(IMAGE, stagedDecals);
const splats = defineShown(UBERSPLAT, stagedDecals);
const THREE = [REAL, REAL, REAL] as const;

const setShown = (_: unknown, decal: Decal, isShown: boolean) => Object.assign(decal, { isShown });
const setRendered = (_: unknown, decal: Decal, isRendered: boolean) => Object.assign(decal, { isRendered });

export const decals: Subject = {
  title: "Images and ubersplats",
  natives: {
    CreateImage: native(
      [STRING, ...THREE, ...THREE, ...THREE, INTEGER],
      IMAGE,
      (script, art, width, depth, _height, x, y, _z, originX, originY) => {
        const [offsetX, offsetY] = [width / 2 - originX, depth / 2 - originY];
        images.makeRoom(script, MOST_DECALS);
        return images.show(script, {
          kind: "image",
          art,
          x: x + offsetX,
          y: y + offsetY,
          offsetX,
          offsetY,
          width,
          depth,
          tint: WHITE,
          isShown: true,
          isRendered: false,
          lasts: true,
          skipsBirth: true,
          start: matchSeconds(script),
          isFinished: false,
        });
      },
    ),
    DestroyImage: native([IMAGE], NOTHING, images.destroy),
    ShowImage: native([images.changed, BOOLEAN], NOTHING, setShown),
    SetImageRender: native([images.changed, BOOLEAN], NOTHING, setRendered),
    SetImageRenderAlways: native([images.changed, BOOLEAN], NOTHING, setRendered),
    SetImagePosition: native([images.changed, ...THREE], NOTHING, (_, image, x, y) =>
      Object.assign(image, { x: x + image.offsetX, y: y + image.offsetY }),
    ),
    SetImageColor: native([images.changed, ...RGBA], NOTHING, (_, image, ...tint) =>
      Object.assign(image, { tint }),
    ),
    SetImageConstantHeight: moot([IMAGE, BOOLEAN, REAL], LIES_FLAT),
    SetImageAboveWater: moot([IMAGE, BOOLEAN, BOOLEAN], LIES_FLAT),
    SetImageType: moot([IMAGE, INTEGER], LIES_FLAT),
    CreateUbersplat: native(
      [REAL, REAL, STRING, ...RGBA, BOOLEAN, BOOLEAN],
      UBERSPLAT,
      (script, x, y, art, red, green, blue, alpha, lasts, skipsBirth) => {
        splats.makeRoom(script, MOST_DECALS);
        return splats.show(script, {
          kind: "ubersplat",
          art,
          x,
          y,
          tint: [red, green, blue, alpha],
          isShown: true,
          isRendered: false,
          lasts,
          skipsBirth,
          start: matchSeconds(script),
          isFinished: false,
        });
      },
    ),
    DestroyUbersplat: native([UBERSPLAT], NOTHING, splats.destroy),
    ResetUbersplat: native([splats.changed], NOTHING, (script, splat) =>
      Object.assign(splat, { start: matchSeconds(script), isFinished: false }),
    ),
    FinishUbersplat: native([splats.changed], NOTHING, (_, splat) =>
      Object.assign(splat, { isFinished: true }),
    ),
    ShowUbersplat: native([splats.changed, BOOLEAN], NOTHING, setShown),
    SetUbersplatRender: native([splats.changed, BOOLEAN], NOTHING, setRendered),
    SetUbersplatRenderAlways: native([splats.changed, BOOLEAN], NOTHING, setRendered),
  },
};
