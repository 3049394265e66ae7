// To add an area, copy this file. Run it with `npm run fuzz -- AREA`; the quick test finds it by itself.
import { readTexture } from "../../../host-ts/io/texture/read-texture.ts";
import { corpusSeeds, type FuzzTarget } from "../target.ts";

const ONE_PIXEL_TGA = Uint8Array.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 10, 20, 30);

export const targets: FuzzTarget[] = [
  {
    format: "tga",
    text: false,
    seeds: () => [{ name: "one-pixel.tga", bytes: ONE_PIXEL_TGA }, ...corpusSeeds("textures", /\.tga$/)],
    parse: readTexture,
  },
];
