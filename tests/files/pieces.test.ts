import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cutIntoPieces, piecedSource } from "../../host-ts/io/files/pieces.ts";

function sourceOf(pieces, fetchPiece = async (name) => pieces[Number(name)]) {
  const list = pieces.map((piece, index) => [String(index), piece.length]);
  return piecedSource("the file", list, fetchPiece);
}

test("any slice of a file in pieces is that slice of the file, and fetches only what it touches, once", async () => {
  const bytesAndCuts = [
    fc.uint8Array({ maxLength: 200, size: "max" }),
    fc.array(fc.nat(220)),
    fc.integer({ min: 1, max: 40 }),
  ];
  const property = fc.asyncProperty(
    ...bytesAndCuts,
    fc.nat(220),
    fc.nat(220),
    async (bytes, cuts, least, offset, length) => {
      const pieces = cutIntoPieces(bytes, cuts, least);
      assert.ok(pieces.slice(0, -1).every((piece) => piece.length >= least));
      const fetched = [];
      const source = sourceOf(pieces, async (name) => {
        fetched.push(Number(name));
        return pieces[Number(name)];
      });
      const slices = await Promise.all([source.read(offset, length), source.read(offset, length)]);
      for (const slice of slices) assert.equal([...slice], [...bytes.subarray(offset, offset + length)]);
      const pieceOfByte = pieces.flatMap((piece, index) => Array(piece.length).fill(index));
      assert.equal(fetched, [...new Set(pieceOfByte.slice(offset, offset + length))]);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

test("a piece that came short is refused by name, and fetched again at the next read", async () => {
  const pieces = [Uint8Array.of(1, 2, 3)];
  const answers = [Uint8Array.of(1), pieces[0]];
  const source = sourceOf(pieces, async () => answers.shift());
  const error = await source.read(0, 3).catch((thrown) => thrown);
  assert.is(error.message, "the file: its piece 0 has 1 bytes, not 3");
  assert.equal([...(await source.read(0, 3))], [1, 2, 3]);
});

test.run();
