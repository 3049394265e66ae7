// MDX, little-endian: "MDLX", then chunks (see chunks.ts), the first being "VERS" with a u32 version.
// war3-model believes every count and size, and refuses some things that the game accepts. It is therefore
// given a copy that has been checked byte by byte and holds only what it can read.
import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError } from "../bytes/input-error.ts";
import { CHUNKS, type Chunk } from "./chunks.ts";
import { MdxCopier } from "./mdx-copier.ts";
import { IRREGULAR_COPIERS } from "./mdx-records.ts";
import { describeBadVersion, type NoteRepair, PARTS_IN_A_RECORD } from "./model.ts";

const CHUNK_HEADER_BYTES = 8;
const SINGLE_RECORD_CHUNKS = ["MODL", "BPOS"];

export function cleanMdx(bytes: Uint8Array, file: string, note: NoteRepair): ArrayBuffer {
  const reader = new ByteReader(bytes, file);
  reader.expectTag("MDLX");
  const copier = new MdxCopier(reader, readVersion(reader), note);
  copier.writer.tag("MDLX").tag("VERS").u32(4).u32(copier.version);
  const seen = new Set<string>();
  while (reader.remaining > 0) {
    // The last tag may itself be cut short.
    const tag = copier.peekTag();
    const chunk = CHUNKS.find((candidate) => candidate.tag.startsWith(tag));
    if (!chunk || copier.version < (chunk.since ?? 0)) {
      skipChunk(reader, note);
    } else if (seen.has(tag)) {
      note(`skipped a second ${tag} chunk`);
      skipChunk(reader, note);
    } else {
      seen.add(tag);
      copyChunk(copier, chunk);
    }
  }
  if (!seen.has("MODL")) throw reader.error("the model has no MODL chunk");
  return new Uint8Array(copier.writer.finish()).buffer;
}

function readVersion(reader: ByteReader): number {
  reader.expectTag("VERS");
  const size = reader.u32();
  const start = reader.offset;
  const version = reader.u32();
  const fault = describeBadVersion(version);
  if (fault) throw new InputError(reader.file, fault, start);
  reader.skip(Math.max(size - 4, 0));
  return version;
}

/** Editors add chunks of their own, and some files end in padding or a signature. */
function skipChunk(reader: ByteReader, note: NoteRepair): void {
  if (reader.remaining >= CHUNK_HEADER_BYTES) {
    reader.skip(4);
    const size = reader.u32();
    if (size <= reader.remaining) {
      reader.skip(size);
      return;
    }
  }
  note("skipped bytes at the end that are not a chunk");
  reader.skip(reader.remaining);
}

function copyChunk(copier: MdxCopier, { tag, record }: Chunk): void {
  const { reader, writer } = copier;
  const start = writer.tag(tag).u32(0).length;
  try {
    reader.skip(4);
    copier.within(reader.u32(), () => {
      const isSingle = SINGLE_RECORD_CHUNKS.includes(tag);
      for (let copied = 0; isSingle ? copied === 0 : copier.reader.remaining > 0; copied++) {
        copier.spend(PARTS_IN_A_RECORD);
        if (typeof record === "string") IRREGULAR_COPIERS[record](copier);
        else copier.record(record);
      }
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.file, `${tag} chunk: ${error.reason}`, error.offset);
  }
  writer.patchU32(start - 4, writer.length - start);
}
