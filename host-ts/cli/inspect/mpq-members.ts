// What `mpq ls` and `inspect` tell of an archive's members.
import { createHash } from "node:crypto";
import type { MpqArchive } from "../../io/archive/mpq-archive.ts";
import { describeStorage } from "../../io/archive/storage.ts";
import { InputError } from "../../io/bytes/input-error.ts";

const SIZE_COLUMN = 10;

/** Null stands for what could not be read. */
export type MemberFacts = [name: string, size: number | null, sha256: string | null, storage: string | null];

export async function sortedNames(archive: MpqArchive): Promise<string[]> {
  return (await archive.list()).sort((one, other) => (one.toLowerCase() < other.toLowerCase() ? -1 : 1));
}

export async function describeMember(
  archive: MpqArchive,
  name: string,
  withDigest: boolean,
  onFault: (error: InputError) => void,
): Promise<MemberFacts> {
  let size: number | null = null;
  let storage: string | null = null;
  let digest: string | null = null;
  try {
    const member = await archive.slices(name);
    if (member) {
      size = member.size;
      storage = (await describeStorage(member)).join(" ");
      if (withDigest) digest = sha256(await member.read(0, size));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onFault(error);
  }
  return [name, size, digest, storage];
}

export function sizedName(name: string, size: number | null): string {
  return `${String(size ?? "?").padStart(SIZE_COLUMN)}  ${name}`;
}

function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
