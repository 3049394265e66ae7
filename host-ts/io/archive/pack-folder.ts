import type { Folder } from "../files/folder.ts";
import { checkMemberSize } from "./limits.ts";
import { writeArchive } from "./mpq-writer.ts";

/** A folder's files as one archive. */
export async function packFolder(folder: Folder): Promise<Uint8Array> {
  const members = new Map<string, Uint8Array>();
  for (const path of folder.paths) {
    const source = await folder.open(path);
    checkMemberSize(source.name, source.size);
    members.set(path.replaceAll("/", "\\"), await source.read(0, source.size));
  }
  return writeArchive(members);
}
