/** Turns a key such as `GoldIcon` into a path. Undefined where the skin has no such key. */
export type Skin = (key: string) => string | undefined;

export const NO_SKIN: Skin = () => undefined;

/** Skins and FrameXML leave an image's extension out. A TGA that is absent stands for a BLP or a DDS. */
export function imageFile(path: string): string {
  return /\.\w{3}$/.test(path) ? path : `${path}.tga`;
}
