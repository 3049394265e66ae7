// A file cut into pieces that are fetched when first read. Each is named by its contents, so any static host
// will do, a browser may keep them for ever, and two releases can never be mixed.
import type { ByteSource } from "../bytes/byte-source.ts";
import { InputError } from "../bytes/input-error.ts";

/** The name and the length of each piece, in order. */
export type PieceList = readonly (readonly [name: string, length: number])[];

/** Where the site keeps the built-in pack's pieces, and their list. */
export const PACK_FOLDER = "pack/";
export const PACK_LIST = `${PACK_FOLDER}pieces.json`;

/** Cuts only at the given offsets, and only once a piece has `leastBytes`. */
export function cutIntoPieces(
  bytes: Uint8Array,
  offsets: readonly number[],
  leastBytes: number,
): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let start = 0;
  for (const offset of offsets.toSorted((one, other) => one - other)) {
    if (offset - start < leastBytes || offset >= bytes.length) continue;
    pieces.push(bytes.subarray(start, offset));
    start = offset;
  }
  return [...pieces, bytes.subarray(start)];
}

/** Each piece is fetched once, or again at the next read if that failed. */
export function piecedSource(
  name: string,
  list: PieceList,
  fetchPiece: (piece: string) => Promise<Uint8Array>,
): ByteSource {
  const starts = [0];
  for (const [index, [, length]] of list.entries()) starts.push(starts[index] + length);
  const size = starts[list.length];
  const fetched = new Map<number, Promise<Uint8Array>>();

  async function fetchWhole(index: number): Promise<Uint8Array> {
    const [piece, length] = list[index];
    const bytes = await fetchPiece(piece);
    if (bytes.length === length) return bytes;
    throw new InputError(name, `its piece ${piece} has ${bytes.length} bytes, not ${length}`);
  }

  function pieceAt(index: number): Promise<Uint8Array> {
    const known = fetched.get(index);
    if (known) return known;
    const piece = fetchWhole(index);
    fetched.set(index, piece);
    piece.catch(() => fetched.delete(index));
    return piece;
  }

  async function read(offset: number, length: number): Promise<Uint8Array> {
    const end = Math.min(offset + length, size);
    if (end <= offset) return new Uint8Array(0);
    const first = starts.findLastIndex((start) => start <= offset);
    const afterLast = starts.findIndex((start) => start >= end);
    const pieces = await Promise.all(list.slice(first, afterLast).map((_, index) => pieceAt(first + index)));
    const bytes = new Uint8Array(end - offset);
    for (const [index, piece] of pieces.entries()) {
      const start = starts[first + index];
      bytes.set(piece.subarray(Math.max(offset - start, 0), end - start), Math.max(start - offset, 0));
    }
    return bytes;
  }

  return { name, size, read };
}
