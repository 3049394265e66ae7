import { compressionName } from "./compression/decompress.ts";
import {
  BLOCK_COMPRESSED,
  BLOCK_ENCRYPTED,
  BLOCK_FIX_KEY,
  BLOCK_IMPLODED,
  BLOCK_SECTOR_CHECKSUMS,
  BLOCK_SINGLE_UNIT,
} from "./mpq-format.ts";
import type { MemberSource } from "./mpq-member.ts";

const FLAG_WORDS = [
  [BLOCK_ENCRYPTED, "encrypted"],
  [BLOCK_FIX_KEY, "fix-key"],
  [BLOCK_IMPLODED, "implode"],
  [BLOCK_SECTOR_CHECKSUMS, "sector-crc"],
  [BLOCK_SINGLE_UNIT, "single-unit"],
] as const;

/** How a member is stored, as sorted words: its flags, and the compressions that its sectors use. */
export async function describeStorage(member: MemberSource): Promise<string[]> {
  const { flags } = member.block;
  const words: string[] = FLAG_WORDS.filter(([flag]) => flags & flag).map(([, word]) => word);
  if (!(flags & (BLOCK_COMPRESSED | BLOCK_IMPLODED))) words.push("stored");
  for (const compression of await member.compressionBytes()) words.push(compressionName(compression));
  return words.sort();
}
