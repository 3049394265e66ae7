// war3map.imp and war3campaign.imp: u32 version, then counted paths, from version 1 each after a flags byte.
import type { ByteReader } from "../bytes/byte-reader.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { readVersion } from "./fields.ts";

/**
 * The member paths of the imported files. A name may be stored without the editor's default folder.
 * Editors and tools disagree on the flag that says so, so the layer is asked which of the two it holds.
 */
export function readImports(reader: ByteReader, layer: FileLayer, defaultFolder: string): string[] {
  const version = readVersion(reader, 0, 1);
  return reader.list("imports", 1, () => {
    if (version >= 1) reader.skip(1);
    const name = reader.string();
    const inFolder = `${defaultFolder}\\${name}`;
    return !layer.has(name) && layer.has(inFolder) ? inFolder : name;
  });
}
