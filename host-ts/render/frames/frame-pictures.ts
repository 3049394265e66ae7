import { pathKey } from "../../io/files/paths.ts";
import { readTexture } from "../../io/texture/read-texture.ts";
import { CHANNELS, type Picture } from "../../io/texture/texture.ts";
import { imageFile } from "../../ui/frames/skin.ts";
import { type ArtFiles, paintPicture } from "../pictures.ts";
import { LazyLoads } from "./lazy-loads.ts";

const LARGEST_SIDE = 1024;
const PLACEHOLDER = paintPicture(1, 1, () => [0.2, 0.19, 0.18, 0.6]);

/** The images of frames. One that is missing or broken has been reported once, and is plain grey unless it has a stand-in. */
export class FramePictures extends LazyLoads<Picture> {
  constructor(private readonly art: ArtFiles) {
    super();
  }

  /** Undefined while it loads. */
  picture(path: string): Picture | undefined {
    return this.get(pathKey(path), async () => {
      let picture: Picture = (await this.art.read(imageFile(path), readTexture)) ?? PLACEHOLDER;
      while (Math.max(picture.width, picture.height) > LARGEST_SIDE) picture = halved(picture);
      return picture;
    });
  }
}

function halved(source: Picture): Picture {
  const width = Math.ceil(source.width / 2);
  const height = Math.ceil(source.height / 2);
  const pixels = new Uint8Array(width * height * CHANNELS);
  const start = (x: number, y: number) =>
    (Math.min(y, source.height - 1) * source.width + Math.min(x, source.width - 1)) * CHANNELS;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const four = [
        start(2 * x, 2 * y),
        start(2 * x + 1, 2 * y),
        start(2 * x, 2 * y + 1),
        start(2 * x + 1, 2 * y + 1),
      ];
      for (let channel = 0; channel < CHANNELS; channel++) {
        pixels[(y * width + x) * CHANNELS + channel] =
          four.reduce((sum, at) => sum + source.pixels[at + channel], 0) / 4;
      }
    }
  }
  return { width, height, pixels };
}
