import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { dds, jpegBlp, palettedBlp, tga } from "../../benches/fuzz/samples/textures.ts";
import { readTexture } from "../../host-ts/io/texture/read-texture.ts";
import { PROPERTY_RUNS, refusal } from "./support.ts";

const side = fc.integer({ min: 1, max: 19 });
const sizes = fc.record({ width: side, height: side });
const byte = fc.nat(255);
const square = { width: 4, height: 4 };
const refuse = (bytes) => refusal(() => readTexture(bytes, "art.blp"));

function pixelsOf(bytes) {
  const { pixels } = readTexture(bytes, "art");
  return Array.from({ length: pixels.length / 4 }, (_, pixel) => [
    ...pixels.subarray(pixel * 4, pixel * 4 + 4),
  ]);
}

const alphasOf = (bytes) => pixelsOf(bytes).map((pixel) => pixel[3]);

/** A size, with one value for each of its pixels. */
function pictures(value) {
  return sizes.chain((size) => {
    const length = size.width * size.height;
    return fc.tuple(fc.constant(size), fc.array(value, { minLength: length, maxLength: length }));
  });
}

function packRuns(pixels) {
  const packed = [];
  for (let start = 0; start < pixels.length; ) {
    let length = 1;
    while (length < 128 && pixels[start + length]?.join() === pixels[start].join()) length++;
    const literal = pixels.slice(start, start + 3);
    if (length > 1) packed.push(0x80 + length - 1, ...pixels[start]);
    else packed.push(literal.length - 1, ...literal.flat());
    start += length > 1 ? length : literal.length;
  }
  return packed;
}

test("a paletted BLP keeps its colours and its alpha at every depth, lowest bit first", () => {
  fc.assert(
    fc.property(pictures(fc.tuple(byte, byte)), fc.constantFrom(1, 4, 8), ([size, values], bits) => {
      const full = 2 ** bits - 1;
      const alphas = new Uint8Array(Math.ceil((values.length * bits) / 8));
      values.forEach(([, alpha], pixel) => {
        alphas[Math.floor((pixel * bits) / 8)] |= (alpha & full) << ((pixel * bits) % 8);
      });
      const bytes = palettedBlp(size, bits, [...values.map(([index]) => index), ...alphas]);
      const expected = values.map(([index, alpha]) => [index, 255 - index, 7, ((alpha & full) * 255) / full]);
      assert.equal(pixelsOf(bytes), expected);
    }),
    PROPERTY_RUNS,
  );
});

test("with odd or false alpha bits, a paletted BLP has alpha only if there is room for it", () => {
  const size = { width: 2, height: 1 };
  assert.equal(alphasOf(palettedBlp(size, 6, [1, 2, 30, 40])), [30, 40]);
  assert.equal(alphasOf(palettedBlp(size, 9, [1, 2])), [255, 255]);
  assert.equal(alphasOf(palettedBlp(size, 8, [1, 2])), [255, 255]);
  assert.equal(alphasOf(palettedBlp(size, 0, [1, 2, 30, 40])), [255, 255]);
});

test("a JPEG BLP of any size gives its colour, and its alpha unless it declares or stores none", () => {
  const channels = fc.array(byte, { minLength: 3, maxLength: 4 });
  fc.assert(
    fc.property(sizes, channels, fc.constantFrom(0, 6, 8, 9), (size, stored, alphaBits) => {
      const [blue, green, red, alpha = 255] = stored;
      const expected = [red, green, blue, alphaBits === 0 ? 255 : alpha];
      assert.equal(
        pixelsOf(jpegBlp(size, alphaBits, stored)),
        new Array(size.width * size.height).fill(expected),
      );
    }),
    PROPERTY_RUNS,
  );
});

test("a JPEG that only lacks its end marker is read", () => {
  const bytes = jpegBlp(square, 8, [1, 2, 3, 4]);
  for (const lost of [1, 2]) assert.equal(pixelsOf(bytes.subarray(0, -lost))[15], [3, 2, 1, 4]);
});

test("a JPEG whose tables are an image of their own is read", () => {
  assert.equal(pixelsOf(jpegBlp(square, 8, [1, 2, 3, 4], true)), new Array(16).fill([3, 2, 1, 4]));
});

test("a JPEG frame that claims a huge picture is refused at its offset", () => {
  const bytes = Buffer.from(jpegBlp(square, 8, [1, 2, 3, 4]));
  const frame = bytes.indexOf(Buffer.of(0xff, 0xc0), 160);
  for (const [claimed, reason] of [
    [60_000, "each side must be 1 to 4096"],
    [4096, "cannot fit"],
  ]) {
    bytes.writeUInt16BE(claimed, frame + 5);
    bytes.writeUInt16BE(claimed, frame + 7);
    assert.match(refuse(bytes).reason, reason);
    assert.is(refuse(bytes).offset, frame);
  }
});

test("a TGA reads the same from any corner, packed or not", () => {
  const color = fc.oneof(fc.constant([9, 8, 7, 6]), fc.tuple(byte, byte, byte, byte));
  const corner = fc.constantFrom(0, 0x10, 0x20, 0x30);
  fc.assert(
    fc.property(
      pictures(color),
      corner,
      fc.boolean(),
      fc.constantFrom(3, 4),
      ([size, colors], descriptor, packed, depth) => {
        const rows = Array.from({ length: size.height }, (_, y) =>
          colors.slice(y * size.width, (y + 1) * size.width),
        );
        if (!(descriptor & 0x20)) rows.reverse();
        const ordered = rows.flatMap((row) => (descriptor & 0x10 ? row.toReversed() : row));
        const stored = ordered.map(([red, green, blue, alpha]) => [blue, green, red, alpha].slice(0, depth));
        const header = { ...size, type: packed ? 10 : 2, pixelBits: depth * 8, descriptor };
        const expected = colors.map((rgba) => [...rgba.slice(0, 3), depth === 4 ? rgba[3] : 255]);
        assert.equal(pixelsOf(tga(header, packed ? packRuns(stored) : stored.flat())), expected);
      },
    ),
    PROPERTY_RUNS,
  );
});

test("paletted, gray and 16-bit TGAs", () => {
  const size = { width: 2, height: 1 };
  const paletted = tga({ ...size, type: 1, pixelBits: 8, palette: [1, 2, 3, 4, 5, 6] }, [1, 0]);
  assert.equal(pixelsOf(paletted), [
    [6, 5, 4, 255],
    [3, 2, 1, 255],
  ]);
  assert.equal(pixelsOf(tga({ ...size, type: 11, pixelBits: 8 }, [0xff, 9])), [
    [9, 9, 9, 255],
    [9, 9, 9, 255],
  ]);
  const sixteen = tga({ ...size, type: 2, pixelBits: 16, descriptor: 1 }, [0x00, 0xfc, 0x1f, 0x00]);
  assert.equal(pixelsOf(sixteen), [
    [255, 0, 0, 255],
    [0, 0, 255, 0],
  ]);
});

const RED_TO_BLUE = [0x00, 0xf8, 0x1f, 0x00, 0b11_10_01_00, 0, 0, 0];
const BLUE_TO_RED = [0x1f, 0x00, 0x00, 0xf8, 0b11_10_01_00, 0, 0, 0];
/** Eight pixels with the three-bit indices 0 to 7, then eight with index 0. */
const EVERY_STEP = [0x88, 0xc6, 0xfa, 0, 0, 0];

test("DXT1 has four colours, or three and clear", () => {
  const four = [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
    [170, 0, 85, 255],
    [85, 0, 170, 255],
  ];
  assert.equal(pixelsOf(dds(square, "DXT1", RED_TO_BLUE)).slice(0, 4), four);
  assert.equal(pixelsOf(dds(square, 71, RED_TO_BLUE)).slice(0, 4), four);
  assert.equal(pixelsOf(dds(square, "DXT1", BLUE_TO_RED)).slice(2, 4), [
    [127, 0, 127, 255],
    [0, 0, 0, 0],
  ]);
});

test("DXT3 and DXT5 alpha, and the two channels of ATI2", () => {
  assert.equal(
    alphasOf(dds(square, "DXT3", [0xf1, 0, 0, 0, 0, 0, 0, 0, ...BLUE_TO_RED])).slice(0, 3),
    [17, 255, 0],
  );
  const sevenths = [70, 0, ...EVERY_STEP];
  const fifths = [0, 50, ...EVERY_STEP];
  assert.equal(
    alphasOf(dds(square, "DXT5", [...sevenths, ...BLUE_TO_RED])).slice(0, 8),
    [70, 0, 60, 50, 40, 30, 20, 10],
  );
  assert.equal(
    alphasOf(dds(square, "DXT5", [...fifths, ...BLUE_TO_RED])).slice(0, 8),
    [0, 50, 10, 20, 30, 40, 0, 255],
  );
  assert.equal(pixelsOf(dds(square, "ATI2", [...sevenths, ...fifths]))[2], [60, 10, 0, 255]);
});

test("blocks land in their places when the sides are not multiples of four", () => {
  fc.assert(
    fc.property(sizes, ({ width, height }) => {
      const across = Math.ceil(width / 4);
      const blocks = Array.from({ length: across * Math.ceil(height / 4) }, (_, block) => [
        block,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
      ]);
      pixelsOf(dds({ width, height }, "ATI1", blocks.flat())).forEach(([red], pixel) => {
        assert.is(red, Math.floor(pixel / width / 4) * across + Math.floor((pixel % width) / 4));
      });
    }),
    { ...PROPERTY_RUNS, numRuns: 40 },
  );
});

test("an uncompressed DDS follows its masks", () => {
  const one = { width: 1, height: 1 };
  const bgra = { bits: 32, masks: [0xff0000, 0xff00, 0xff, 0xff000000] };
  assert.equal(pixelsOf(dds(one, bgra, [1, 2, 3, 200])), [[3, 2, 1, 200]]);
  assert.equal(pixelsOf(dds(one, { bits: 16, masks: [0xf800, 0x7e0, 0x1f, 0] }, [0xe0, 0x07])), [
    [0, 255, 0, 255],
  ]);
});

test("a cut at any byte is refused with an offset inside the file", () => {
  for (const bytes of [
    jpegBlp({ width: 40, height: 40 }, 8, [1, 2, 3, 4]).subarray(0, -2),
    palettedBlp(square, 8, new Uint8Array(32)),
    tga({ ...square, type: 2, pixelBits: 24 }, new Uint8Array(48)),
    tga({ ...square, type: 10, pixelBits: 24 }, [0x87, 1, 2, 3, 0x87, 4, 5, 6]),
    dds(square, 77, new Uint8Array(16)),
  ]) {
    assert.ok(pixelsOf(bytes).length >= 16);
    for (let length = 0; length < bytes.length; length++)
      assert.ok(refuse(bytes.subarray(0, length)).offset <= length);
  }
});

test("what is too large or not read says so", () => {
  const huge = { width: 60_000, height: 4 };
  for (const [bytes, message] of [
    [palettedBlp(huge, 0, []), "at byte 12: the picture is 60000x4"],
    [dds(huge, "DXT1", []), "at byte 12: the picture is 60000x4"],
    [tga({ width: 0, height: 4, type: 2, pixelBits: 24 }, []), "at byte 12: the picture is 0x4"],
    [tga({ width: 4096, height: 4096, type: 10, pixelBits: 32 }, [0xff, 1, 2, 3, 4]), "pixels cannot fit"],
    [dds(square, 98, []), "at byte 128: DXGI format 98 is not read"],
    [Buffer.from("BLP2...."), '"BLP2" is not read'],
    [
      Buffer.from("\x89PNG\r\n", "latin1"),
      "art.blp: at byte 0: a PNG picture, not a BLP, TGA or DDS texture",
    ],
  ]) {
    assert.match(refuse(bytes).message, message);
  }
});

test.run();
