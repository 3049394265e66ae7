import { readTexture } from "../../../host-ts/io/texture/read-texture.ts";
import { dds, jpegBlp, palettedBlp, tga } from "../samples/textures.ts";
import { corpusSeeds, type FuzzTarget, type SeedFile } from "../target.ts";

const LARGEST_SEED_BYTES = 13_000;
const size = { width: 12, height: 6 };
const PIXELS = size.width * size.height;

function readWholeTexture(bytes: Uint8Array, file: string): void {
  const { width, height, pixels } = readTexture(bytes, file);
  if (pixels.length === 0 || pixels.length !== width * height * 4) {
    throw new Error(`${pixels.length} bytes for ${width}x${height} pixels`);
  }
}

function filler(length: number): number[] {
  return Array.from({ length }, (_, index) => (index * 37) % 256);
}

function target(format: string, corpusNames: RegExp, generated: Uint8Array[]): FuzzTarget {
  const samples = generated.map((bytes, index): SeedFile => ({ name: `${format}-${index}`, bytes }));
  return {
    format,
    seeds: () => [...samples, ...corpusSeeds("textures", corpusNames, LARGEST_SEED_BYTES)],
    parse: readWholeTexture,
  };
}

export const targets: FuzzTarget[] = [
  target("blp-jpeg", /^jpeg.*\.blp$/, [
    jpegBlp(size, 8, [10, 20, 30, 40]),
    jpegBlp(size, 0, [200, 100, 0], true),
  ]),
  target(
    "blp-paletted",
    /^paletted.*\.blp$/,
    [0, 1, 4, 8].map((bits) => palettedBlp(size, bits, filler(PIXELS + (PIXELS * bits) / 8))),
  ),
  target("tga", /\.tga$/, [
    tga({ ...size, type: 1, pixelBits: 8, palette: filler(3 * 256) }, filler(PIXELS)),
    tga({ ...size, type: 2, pixelBits: 16, descriptor: 0x31 }, filler(2 * PIXELS)),
    tga({ ...size, type: 3, pixelBits: 8 }, filler(PIXELS)),
    tga({ ...size, type: 10, pixelBits: 32 }, [1, ...filler(8), 0x80 + PIXELS - 3, ...filler(4)]),
  ]),
  target("dds", /\.dds$/, [
    ...["DXT1", "DXT3", "DXT5", "ATI1", "ATI2", 77].map((format) => dds(size, format, filler(96))),
    dds(size, { bits: 16, masks: [0xf00, 0xf0, 0xf, 0xf000] }, filler(2 * PIXELS)),
  ]),
];
