import { InputError, type Warn } from "../io/bytes/input-error.ts";
import { assetPaths } from "../io/files/asset-names.ts";
import type { FileSystem } from "../io/files/file-system.ts";
import { readTexture } from "../io/texture/read-texture.ts";
import type { Picture } from "../io/texture/texture.ts";
import { spriteStandIn } from "./effects/sprite-stand-ins.ts";
import { iconStandIn } from "./frames/icon-stand-ins.ts";
import { standInFor } from "./stand-ins.ts";

/** Red, green, blue and alpha, 0 to 1. */
export type Rgba = readonly [number, number, number, number];

/** Reads art files. Each that is missing or broken is reported once, and comes back undefined. */
export class ArtFiles {
  private readonly pictures = new Map<string, Promise<Picture | undefined>>();
  private readonly reported = new Set<string>();

  constructor(
    private readonly files: FileSystem,
    private readonly warn: Warn,
    /** Hears of each absent file that is drawn as one of the pack's. */
    private readonly onStandIn: (kind: "model" | "texture", path: string) => void = () => {},
  ) {}

  picture(path: string): Promise<Picture | undefined> {
    const key = path.toLowerCase();
    const picture = this.pictures.get(key) ?? this.read(path, readTexture);
    this.pictures.set(key, picture);
    return picture;
  }

  /** As `picture`, for the texture of a particle, a glow or a splat. An absent one has a stand-in if its name tells its kind. */
  sprite(path: string): Promise<Picture | undefined> {
    const standIn = this.has(path) ? undefined : spriteStandIn(path);
    if (!standIn || !this.has(standIn.path)) return this.picture(path);
    this.noteStandIn("texture", path, standIn.path);
    const key = `${standIn.path} ${standIn.color}`;
    const picture =
      this.pictures.get(key) ??
      this.picture(standIn.path).then((grey) => grey && tinted(grey, standIn.color));
    this.pictures.set(key, picture);
    return picture;
  }

  async read<Art>(
    path: string,
    decode: (bytes: Uint8Array, file: string) => Art | Promise<Art>,
  ): Promise<Art | undefined> {
    try {
      // The file system reports a file that is absent.
      const file = await this.files.readAsset(this.orStandIn(path));
      return file && (await decode(file.bytes, file.path));
    } catch (error) {
      this.report(error instanceof InputError ? error.message : `${path}: cannot be drawn: ${error}`);
      return undefined;
    }
  }

  report(message: string): void {
    if (!this.reported.has(message)) this.warn(message);
    this.reported.add(message);
  }

  has(path: string): boolean {
    return assetPaths(path).some((candidate) => this.files.has(candidate));
  }

  /** Whether no install, campaign or map has the file. */
  isFromPack(path: string): boolean {
    return !this.files.layers.slice(1).some((layer) => layer.has(path));
  }

  private orStandIn(path: string): string {
    if (this.has(path)) return path;
    const model = standInFor(path);
    const standIn = model ?? iconStandIn(path, (candidate) => this.files.has(candidate));
    if (!standIn || !this.has(standIn)) return path;
    this.noteStandIn(model ? "model" : "texture", path, standIn);
    return standIn;
  }

  private noteStandIn(kind: "model" | "texture", path: string, standIn: string): void {
    this.report(`${path}: not found, so ${standIn} stands in`);
    this.onStandIn(kind, path);
  }
}

function tinted(picture: Picture, color: readonly number[]): Picture {
  return { ...picture, pixels: picture.pixels.map((value, at) => value * (color[at % 4] ?? 1)) };
}

/** `colorAt` gets each pixel's centre, from 0 to 1 rightwards and downwards. */
export function paintPicture(
  width: number,
  height: number,
  colorAt: (u: number, v: number) => Rgba,
): Picture {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt((x + 0.5) / width, (y + 0.5) / height);
      for (let channel = 0; channel < 4; channel++)
        pixels[(y * width + x) * 4 + channel] = color[channel] * 255;
    }
  }
  return { width, height, pixels: new Uint8Array(pixels.buffer) };
}

/** The nearest pixel; the picture repeats. */
export function samplePicture(picture: Picture, u: number, v: number): Rgba {
  const { width, height, pixels } = picture;
  const x = Math.min(Math.floor((u - Math.floor(u)) * width), width - 1);
  const y = Math.min(Math.floor((v - Math.floor(v)) * height), height - 1);
  const at = (y * width + x) * 4;
  return [pixels[at] / 255, pixels[at + 1] / 255, pixels[at + 2] / 255, pixels[at + 3] / 255];
}

/** The mean colour, weighted by alpha, and the mean alpha. */
export function meanColor({ pixels }: Picture): Rgba {
  const sums = [0, 0, 0];
  let alpha = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) sums[channel] += pixels[at + channel] * pixels[at + 3];
    alpha += pixels[at + 3];
  }
  const weight = Math.max(alpha, 1) * 255;
  return [sums[0] / weight, sums[1] / weight, sums[2] / weight, alpha / 255 / (pixels.length / 4)];
}
