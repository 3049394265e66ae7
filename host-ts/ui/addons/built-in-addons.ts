import { decodeText, splitLines } from "../../io/bytes/text.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { type AddonFiles, labelAddon } from "./addon-files.ts";

const FOLDER = "Warflow\\AddOns\\";

/** The addons in the pack, whose `Files.txt` lists each of their files as `Folder/path`. */
export async function readBuiltInAddons(pack: FileLayer): Promise<AddonFiles[]> {
  const listing = await pack.read(`${FOLDER}Files.txt`);
  const files = new Map<string, Uint8Array>();
  for (const path of listing ? splitLines(decodeText(listing)) : []) {
    const bytes = await pack.read(FOLDER + path.replaceAll("/", "\\"));
    if (bytes) files.set(path, bytes);
  }
  return [...files.keys()].filter((path) => path.endsWith(".toc")).map((toc) => labelAddon([toc], files));
}
